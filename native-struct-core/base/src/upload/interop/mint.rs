//! mint's vectors, points, quaternions and column matrices. A shader would read a row matrix as its transpose, so those
//! are left out.

use mint::{
    ColumnMatrix2, ColumnMatrix2x3, ColumnMatrix2x4, ColumnMatrix3, ColumnMatrix3x2, ColumnMatrix3x4, ColumnMatrix4,
    ColumnMatrix4x2, ColumnMatrix4x3, Point2, Point3, Quaternion, Vector2, Vector3, Vector4,
};

use super::generic_math::unsafe_impl_math;

// SAFETY: each is a `repr(C)` struct of public fields: its components, its columns, or a `Vector3` and a fourth number.
unsafe_impl_math! {
    Vector2: vector of [T; 2], bare;
    Vector3: vector of [T; 3], padded;
    Vector4: vector of [T; 4], bare;
    Point2: vector of [T; 2], bare;
    Point3: vector of [T; 3], padded;
    Quaternion: vector of [T; 4], bare;
    ColumnMatrix2: matrix of [Vector2<T>; 2];
    ColumnMatrix2x3: matrix of [Vector2<T>; 3];
    ColumnMatrix2x4: matrix of [Vector2<T>; 4];
    ColumnMatrix3x2: matrix of [Vector3<T>; 2];
    ColumnMatrix3: matrix of [Vector3<T>; 3];
    ColumnMatrix3x4: matrix of [Vector3<T>; 4];
    ColumnMatrix4x2: matrix of [Vector4<T>; 2];
    ColumnMatrix4x3: matrix of [Vector4<T>; 3];
    ColumnMatrix4: matrix of [Vector4<T>; 4], bare;
}
