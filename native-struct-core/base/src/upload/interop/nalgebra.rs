//! nalgebra's vectors, points, quaternions and matrices of up to four rows and columns.

use nalgebra::{
    Matrix2, Matrix2x3, Matrix2x4, Matrix3, Matrix3x2, Matrix3x4, Matrix4, Matrix4x2, Matrix4x3, Point2, Point3,
    Point4, Quaternion, UnitQuaternion, Vector2, Vector3, Vector4,
};

use super::generic_math::unsafe_impl_math;

// SAFETY: a matrix or a vector is a `repr(C)` struct of a marker and a transparent array of columns. A point, a
// quaternion and a `CountUnit` wrap one of those, as `repr(C)` or transparent. Safe code can make a `CountUnit` of any length.
unsafe_impl_math! {
    Vector2: vector of [T; 2], bare;
    Vector3: vector of [T; 3], padded;
    Vector4: vector of [T; 4], bare;
    Point2: vector of [T; 2], bare;
    Point3: vector of [T; 3], padded;
    Point4: vector of [T; 4], bare;
    Quaternion: vector of [T; 4], bare;
    UnitQuaternion: vector of [T; 4], bare;
    Matrix2: matrix of [Vector2<T>; 2];
    Matrix2x3: matrix of [Vector2<T>; 3];
    Matrix2x4: matrix of [Vector2<T>; 4];
    Matrix3x2: matrix of [Vector3<T>; 2];
    Matrix3: matrix of [Vector3<T>; 3];
    Matrix3x4: matrix of [Vector3<T>; 4];
    Matrix4x2: matrix of [Vector4<T>; 2];
    Matrix4x3: matrix of [Vector4<T>; 3];
    Matrix4: matrix of [Vector4<T>; 4], bare;
}
