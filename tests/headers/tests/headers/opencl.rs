//! The real `CL/cl.h`, whose `cl_image_desc` ends in an anonymous union.

use std::ffi::c_void;

use native_struct_core::verify::CHeader;

use crate::support::{assert_fails, native};

macro_rules! image_desc {
    ($name:ident { $($last:tt)* }) => {
        native! {
            #[native(c_name = "cl_image_desc")]
            struct $name {
                image_type: u32,
                image_width: usize,
                image_height: usize,
                image_depth: usize,
                image_array_size: usize,
                image_row_pitch: usize,
                image_slice_pitch: usize,
                num_mip_levels: u32,
                num_samples: u32,
                $($last)*
            }
        }
    };
}

image_desc!(NineMembers {});
image_desc!(TenMembers { buffer: *mut c_void });

fn header() -> CHeader {
    CHeader::new("CL/cl.h").define("CL_TARGET_OPENCL_VERSION", 300)
}

#[test]
#[ignore = "needs the OpenCL headers"]
fn nine_member_image_desc_lacks_its_buffer() {
    header().check::<TenMembers>().unwrap();
    assert_fails(header().check::<NineMembers>(), "`NineMembers` lacks C's member `buffer` (`cl_mem`");
}

#[test]
#[ignore = "needs clang and the OpenCL headers"]
fn image_desc_has_40_or_72_bytes_on_other_targets() {
    use native_struct_core::NativeStruct;

    let header = header().include_dir("/usr/include");
    for (target, _) in crate::targets::TARGETS {
        let size = if target.contains("64") { "size = 72," } else { "size = 40," };
        assert!(header.assertions(&[TenMembers::LAYOUT], &[target]).unwrap().contains(size), "{target}");
        assert_fails(header.assertions(&[NineMembers::LAYOUT], &[target]), "lacks C's member `buffer`");
    }
}

#[test]
#[ignore = "needs clang and the OpenCL headers"]
fn header_is_read_for_mingw() {
    use native_struct_core::NativeStruct;

    let text = header().include_dir("/usr/include").assertions(&[TenMembers::LAYOUT], &["x86_64-pc-windows-gnu"]);
    assert!(text.unwrap().contains("size = 72,"));
}
