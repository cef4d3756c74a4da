//! Matrices that are not square. Both crates name their rows first, where a shader names its columns first.

use native_struct_core::prelude::*;
use static_assertions::assert_not_impl_any;

use crate::suite::{bytes_of, counting};

assert_not_impl_any!(mint::RowMatrix4<f32>: NativeType);

#[derive(NativeStruct, Clone, Copy)]
#[repr(C)]
#[native(encode(std140))]
struct Block<Wide, Tall> {
    wide: Wide,
    tall: Tall,
}

#[test]
fn each_column_is_padded_whatever_the_shape() {
    let wide = [[1.0, 2.0, 0.0, 0.0], [3.0, 4.0, 0.0, 0.0], [5.0, 6.0, 0.0, 0.0]];
    let tall = [[1.0, 2.0, 3.0, 0.0], [4.0, 5.0, 6.0, 0.0]];
    let expected = bytes_of(&[wide.as_flattened(), tall.as_flattened()].concat());

    let (wide, tall) = (counting::<2, 3>(), counting::<3, 2>());
    let mint = Block { wide: mint::ColumnMatrix2x3::from(wide), tall: mint::ColumnMatrix3x2::from(tall) };
    assert_eq!(mint.gpu_bytes()[..], expected);

    let wide = nalgebra::Matrix2x3::from_fn(|row, column| wide[column][row]);
    let tall = nalgebra::Matrix3x2::from_fn(|row, column| tall[column][row]);
    assert_eq!(Block { wide, tall }.gpu_bytes()[..], expected);
}
