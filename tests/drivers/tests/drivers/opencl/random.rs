//! PoCL as the judge of `validate`.

use std::collections::BTreeMap;

use fastrand::Rng;
use native_struct_bindings::opencl::*;
use opencl3::memory::{CL_MEM_READ_ONLY, ClMem as _};

use super::pocl::Pocl;

const CASES: u64 = 50_000;
/// More than any image here takes, and far below the limits that every device must meet.
const BUFFER_BYTES: usize = 1 << 16;

fn formats(pocl: &Pocl, kind: ClMemObjectType) -> Vec<ClImageFormat> {
    let formats = pocl.context.get_supported_image_formats(CL_MEM_READ_ONLY, kind.0).unwrap_or_default();
    let ours = |theirs: opencl3::memory::cl_image_format| {
        ClImageFormat::new(ClChannelOrder(theirs.image_channel_order), ClChannelType(theirs.image_channel_data_type))
    };
    formats.into_iter().map(ours).collect()
}

/// Each field is often right, and often just wrong.
fn random_desc(rng: &mut Rng, kind: ClMemObjectType, element_size: usize, buffer: ClMem) -> ClImageDesc {
    let mut near = |exact: usize, step: usize| match rng.u8(..8) {
        0..4 => 0,
        4 => exact,
        5 => exact + step * rng.usize(1..4),
        6 => exact.saturating_sub(step),
        _ => rng.usize(..=2 * exact),
    };
    let [width, height, depth, array_size] = [(); 4].map(|()| near(3, 1) + near(2, 1) + near(1, 1));
    let row_pitch = near(width * element_size, element_size);
    let row = row_pitch.max(width * element_size);
    let rows = near(1, 1).max(near(height, 1));
    let slice_pitch = near(row * rows, row);
    let [mip_levels, samples] = [(); 2].map(|()| u32::from(rng.u8(..20) == 0));
    let has_buffer = (rng.u8(..6) == 0) != (kind == ClMemObjectType::IMAGE1D_BUFFER);
    let buffer = if has_buffer { buffer } else { ClMem::NULL };
    *ClImageDesc::default().set_all(
        kind,
        width,
        height,
        depth,
        array_size,
        row_pitch,
        slice_pitch,
        mip_levels,
        samples,
        buffer,
    )
}

#[test]
#[ignore = "needs PoCL"]
fn pocl_accepts_whatever_validate_accepts() {
    let pocl = Pocl::lock();
    let bytes = vec![0; BUFFER_BYTES];
    let buffer = pocl.buffer(&bytes);
    let kinds = ClMemObjectType::named_values().iter().map(|&(_, kind)| (kind, formats(&pocl, kind)));
    let kinds = Vec::from_iter(kinds.filter(|(kind, _)| kind.name().unwrap().starts_with("IMAGE")));
    let mut accepted = BTreeMap::new();
    for seed in 0..CASES {
        let mut rng = Rng::with_seed(seed);
        let (kind, formats) = rng.choice(&kinds).unwrap();
        let format = *rng.choice(formats).unwrap();
        let element_size = format.element_size().unwrap_or_else(|| panic!("PoCL has {format:?}"));
        let desc = random_desc(&mut rng, *kind, element_size, ClMem(buffer.get()));
        let data = rng.bool().then_some(&bytes[..]);
        let is_2d_from_buffer = *kind == ClMemObjectType::IMAGE2D && !desc.buffer.is_null();
        if desc.validate(format, data).is_err() || is_2d_from_buffer {
            continue;
        }
        // SAFETY: the buffer is alive, and larger than any of these images.
        let image = unsafe { pocl.image(format, &desc, data) };
        let image = image.unwrap_or_else(|error| panic!("{error} for seed {seed}: {format:?}, {desc:?}"));
        assert_eq!((image.width().unwrap(), image.element_size().unwrap()), (desc.image_width, element_size));
        *accepted.entry(kind).or_insert(0) += 1;
    }
    assert!(accepted.len() == 6 && accepted.values().all(|&count| count >= 500), "too few valid cases: {accepted:?}");
}
