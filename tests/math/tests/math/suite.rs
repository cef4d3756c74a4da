//! The tests that each math crate gets. Its types must behave as the plain arrays that they stand for.

use std::panic::catch_unwind;

use native_struct_core::{StructLayout, VertexLayout};

/// The numbers 1, 2, 3 and so on, in `COLUMNS` columns.
pub(crate) fn counting<const ROWS: usize, const COLUMNS: usize>() -> [[f32; ROWS]; COLUMNS] {
    std::array::from_fn(|column| std::array::from_fn(|row| (1 + column * ROWS + row) as f32))
}

pub(crate) fn bytes_of(numbers: &[f32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_ne_bytes()).collect()
}

/// Each attribute's location, its Vulkan format, and the bytes of its first number.
pub(crate) fn attributes<T: VertexLayout>(bytes: &[u8]) -> Vec<(u32, i32, &[u8])> {
    let attributes = T::VERTEX_ATTRIBUTES.iter();
    attributes.map(|each| (each.location(), each.format().vulkan(), &bytes[each.offset()..][..4])).collect()
}

/// The error that `layout(rule)` would give.
pub(crate) fn fixes(layout: &'static StructLayout, rule: &str) -> String {
    *catch_unwind(|| native_struct_core::__private::check_rule(layout, rule)).unwrap_err().downcast().unwrap()
}

/// A struct with one field of each kind, which are of the types in scope, and a value of it.
macro_rules! scene {
    ($($option:tt)*) => {{
        #[derive(NativeStruct, Clone, Copy, Debug, PartialEq)]
        #[repr(C)]
        #[native($($option)*)]
        struct Scene {
            first: f32,
            vec3: Vec3,
            vec2: Vec2,
            #[native(matrix)]
            mat3: Mat3,
            ivec3: IVec3,
            #[native(matrix)]
            mat2: Mat2,
            second: f32,
            vec4: Vec4,
            pair: [u32; 2],
            #[native(matrix)]
            mat4: Mat4,
            quat: Quat,
            many: [Vec3; 2],
        }
        Scene {
            first: -1.0,
            vec3: vec3([1.0, 2.0, 3.0]),
            vec2: vec2([4.0, 5.0]),
            mat3: mat3(counting()),
            ivec3: ivec3([-6, 7, 8]),
            mat2: mat2(counting()),
            second: -2.0,
            vec4: vec4([9.0, 10.0, 11.0, 12.0]),
            pair: [13, 14],
            mat4: mat4(counting()),
            quat: quat([15.0, 16.0, 17.0, 18.0]),
            many: counting().map(vec3),
        }
    }};
}

/// Gives each kind of value its type, and a function that makes it from an array with the crate's own API.
macro_rules! types {
    ($($kind:ident $make:ident($array:ty) = $ty:ty, $from:expr;)+) => {$(
        pub(crate) type $kind = $ty;

        pub(crate) fn $make(array: $array) -> $ty {
            $from(array)
        }
    )+};
}

/// One row of the table: a module with the crate's types and their tests.
macro_rules! math_crate {
    (
        $name:ident, fix names $fix:expr;
        $vec2:ty, $make_vec2:expr; $vec3:ty, $make_vec3:expr; $vec4:ty, $make_vec4:expr;
        $ivec3:ty, $make_ivec3:expr; $quat:ty, $make_quat:expr;
        $mat2:ty, $make_mat2:expr; $mat3:ty, $make_mat3:expr; $mat4:ty, $make_mat4:expr;
    ) => {
        mod $name {
            use native_struct_core::prelude::*;
            use native_struct_core::{AnyBits, GpuData, NoPadding};

            use crate::suite::{attributes, bytes_of, counting, fixes};

            types! {
                Vec2 vec2([f32; 2]) = $vec2, $make_vec2;
                Vec3 vec3([f32; 3]) = $vec3, $make_vec3;
                Vec4 vec4([f32; 4]) = $vec4, $make_vec4;
                IVec3 ivec3([i32; 3]) = $ivec3, $make_ivec3;
                Quat quat([f32; 4]) = $quat, $make_quat;
                Mat2 mat2([[f32; 2]; 2]) = $mat2, $make_mat2;
                Mat3 mat3([[f32; 3]; 3]) = $mat3, $make_mat3;
                Mat4 mat4([[f32; 4]; 4]) = $mat4, $make_mat4;
            }

            suite!($fix);
        }
    };
}

/// The same scene, of plain arrays.
macro_rules! scene_of_arrays {
    ($($option:tt)*) => {{
        use crate::suite::arrays::*;
        scene!($($option)*)
    }};
}

pub(crate) mod arrays {
    use std::convert::identity;

    types! {
        Vec2 vec2([f32; 2]) = [f32; 2], identity;
        Vec3 vec3([f32; 3]) = [f32; 3], identity;
        Vec4 vec4([f32; 4]) = [f32; 4], identity;
        IVec3 ivec3([i32; 3]) = [i32; 3], identity;
        Quat quat([f32; 4]) = [f32; 4], identity;
        Mat2 mat2([[f32; 2]; 2]) = [[f32; 2]; 2], identity;
        Mat3 mat3([[f32; 3]; 3]) = [[f32; 3]; 3], identity;
        Mat4 mat4([[f32; 4]; 4]) = [[f32; 4]; 4], identity;
    }
}

macro_rules! encodes_as_arrays_do {
    ($($rule:ident)+) => {$(
        let scene = scene!(encode($rule));
        let bytes = scene.gpu_bytes();
        assert_eq!(bytes[..], scene_of_arrays!(encode($rule)).gpu_bytes()[..], stringify!($rule));
        assert_eq!(scene, native_struct_core::GpuElement::read_gpu(&bytes).unwrap(), stringify!($rule));
    )+};
}

macro_rules! suite {
    ($fix:expr) => {
        #[test]
        fn bytes_are_the_numbers_column_by_column() {
            fn check<T: NativeType + AnyBits + NoPadding + PartialEq + std::fmt::Debug>(value: T, numbers: &[f32]) {
                #[derive(NativeStruct, Clone, Copy)]
                #[repr(C)]
                struct One<T> {
                    value: T,
                }
                assert_eq!(One { value }.as_bytes(), bytes_of(numbers));
                assert_eq!(One::<T>::read_from(&bytes_of(numbers)).unwrap().value, value);
            }
            let [numbers] = counting::<16, 1>();
            check(vec2([1.0, 2.0]), &numbers[..2]);
            check(vec3([1.0, 2.0, 3.0]), &numbers[..3]);
            check(vec4([1.0, 2.0, 3.0, 4.0]), &numbers[..4]);
            check(ivec3([1.0_f32, 2.0, 3.0].map(|number| number.to_bits() as i32)), &numbers[..3]);
            check(quat([1.0, 2.0, 3.0, 4.0]), &numbers[..4]);
            check(mat2(counting()), &numbers[..4]);
            check(mat3(counting()), &numbers[..9]);
            check(mat4(counting()), &numbers);
        }

        #[test]
        fn struct_without_gaps_follows_every_rule() {
            #[derive(NativeStruct, Clone, Copy)]
            #[repr(C)]
            #[native(layout(std140, std430, scalar, wgsl_uniform, wgsl_storage, opencl, cuda, hlsl_cbuffer))]
            struct Camera {
                view: Mat4,
                rotation: Quat,
                tint: Vec4,
                jitter: Vec2,
                size: Vec2,
            }
            assert_eq!(Camera::GPU_SIZE, 112);
        }

        #[test]
        fn every_rule_encodes_them_as_it_does_arrays() {
            encodes_as_arrays_do!(std140 std430 scalar wgsl_uniform wgsl_storage opencl cuda hlsl_cbuffer);
        }

        #[test]
        fn vertex_formats_are_those_of_arrays() {
            fn rows<T: native_struct_core::VertexLayout + GpuData>(vertex: T) -> String {
                format!("{:?}", attributes::<T>(&vertex.gpu_bytes()))
            }
            assert_eq!(rows(scene!(vertex)), rows(scene_of_arrays!(vertex)));
        }

        #[test]
        fn only_types_with_one_stride_upload_bare() {
            static_assertions::assert_not_impl_any!(Vec3: GpuData);
            static_assertions::assert_not_impl_any!(Mat2: GpuData);
            static_assertions::assert_not_impl_any!(Mat3: GpuData);
            let expected = bytes_of(&counting::<16, 1>()[0]);
            assert_eq!(mat4(counting()).gpu_bytes()[..], expected);
            assert_eq!(counting::<2, 8>().map(vec2).gpu_bytes()[..], expected);
            assert_eq!(counting::<4, 4>().map(vec4).gpu_bytes()[..], expected);
            assert_eq!(counting::<4, 4>().map(quat).gpu_bytes()[..], expected);
        }

        #[test]
        fn fix_names_an_array_or_a_type_of_the_same_crate() {
            #[derive(NativeStruct, Clone, Copy)]
            #[repr(C)]
            struct Basis {
                basis: Mat3,
            }
            let fixes = fixes(Basis::LAYOUT, "std140");
            let alternative = fixes.split_once(", or to `").map(|(_, rest)| rest.split('`').next().unwrap());
            assert!(fixes.contains("`[[f32; 4]; 3]`") && alternative == $fix, "{fixes}");
        }
    };
}
