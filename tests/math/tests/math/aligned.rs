//! glam's `Vec3A` and its matrices, whose columns have a fourth lane.

macro_rules! aligned {
    ($($glam:ident)+) => {$(
        mod $glam {
            use ::$glam::{Affine3A, Mat3A, Vec3A};
            use native_struct_core::prelude::*;

            use crate::suite::{bytes_of, counting};

            #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
            #[repr(C)]
            #[native(layout(std140, wgsl_storage), vertex)]
            struct Plain {
                basis: Mat3A,
                model: Affine3A,
                position: Vec3A,
            }

            #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
            #[repr(C)]
            #[native(encode(std430))]
            struct Encoded {
                position: Vec3A,
                power: f32,
                basis: Mat3A,
            }

            #[test]
            fn columns_are_sixteen_bytes_apart_and_have_three_numbers() {
                let plain = Plain {
                    basis: Mat3A::from_cols_array_2d(&counting()),
                    model: Affine3A::from_cols_array_2d(&counting()),
                    position: Vec3A::new(1.0, 2.0, 3.0),
                };
                let columns = [&counting::<3, 3>()[..], &counting::<3, 4>(), &counting::<3, 1>()].concat();
                let bytes = plain.gpu_bytes();
                assert!(bytes.chunks(16).map(|column| &column[..12]).eq(columns.iter().map(|column| bytes_of(column))));
                assert_eq!(Plain::read_gpu(&bytes).unwrap(), plain);

                const VK_FORMAT_R32G32B32_SFLOAT: i32 = 106;
                let attributes = Plain::VERTEX_ATTRIBUTES.iter().map(|each| (each.offset(), each.format().vulkan()));
                assert!(attributes.eq((0..8).map(|column| (16 * column, VK_FORMAT_R32G32B32_SFLOAT))));
            }

            #[test]
            #[cfg(not(feature = "scalar-math"))]
            #[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
            fn decoding_initialises_the_fourth_lane() {
                drop(std::hint::black_box(vec![Mat3A::NAN; 8]));
                let decoded = Encoded::read_gpu_vec(&bytes_of(&[1.0; 16]).repeat(6)).unwrap();
                let basis = decoded[5].basis;
                let plain = Plain { basis, model: Affine3A::ZERO, position: decoded[5].position };
                let lanes = [0, 1, 2, 7].map(|column| &plain.as_bytes()[16 * column + 12..][..4]);
                assert_eq!(lanes, [[0; 4]; 4]);
            }

            #[test]
            fn encoding_leaves_the_fourth_lane_behind() {
                let basis = Mat3A::from_cols_array_2d(&counting());
                let encoded = Encoded { position: Vec3A::splat(-1.0), power: -2.0, basis };
                let expected = [-1., -1., -1., -2., 1., 2., 3., 0., 4., 5., 6., 0., 7., 8., 9., 0.];
                assert_eq!(encoded.gpu_bytes()[..], bytes_of(&expected));
                assert_eq!(Encoded::read_gpu(&bytes_of(&expected)).unwrap(), encoded);
            }
        }
    )+};
}

aligned!(glam_0_30 glam_0_33 glam_0_34);

#[cfg(feature = "scalar-math")]
static_assertions::assert_not_impl_any!(::glam_0_30::Vec3A: native_struct_core::NoPadding);
#[cfg(all(not(feature = "scalar-math"), any(target_arch = "aarch64", target_arch = "x86_64")))]
static_assertions::assert_impl_all!(::glam_0_30::Vec3A: native_struct_core::NoPadding);
