//! The table of math crates. Each row has `Vec2`, `Vec3`, `Vec4`, `IVec3`, `Quat`, `Mat2`, `Mat3` and `Mat4`.

macro_rules! glam {
    ($($glam:ident)+) => {$(
        math_crate! {
            $glam, fix names Some("Mat3A");
            ::$glam::Vec2, Vec2::from_array;
            ::$glam::Vec3, Vec3::from_array;
            ::$glam::Vec4, Vec4::from_array;
            ::$glam::IVec3, IVec3::from_array;
            ::$glam::Quat, Quat::from_array;
            ::$glam::Mat2, |columns| Mat2::from_cols_array_2d(&columns);
            ::$glam::Mat3, |columns| Mat3::from_cols_array_2d(&columns);
            ::$glam::Mat4, |columns| Mat4::from_cols_array_2d(&columns);
        }
    )+};
}

glam!(glam_0_30 glam_0_33 glam_0_34);

math_crate! {
    mint, fix names None;
    ::mint::Vector2<f32>, Vec2::from;
    ::mint::Point3<f32>, Vec3::from;
    ::mint::Vector4<f32>, Vec4::from;
    ::mint::Vector3<i32>, IVec3::from;
    ::mint::Quaternion<f32>, |[x, y, z, s]: [f32; 4]| Quat { v: [x, y, z].into(), s };
    ::mint::ColumnMatrix2<f32>, Mat2::from;
    ::mint::ColumnMatrix3<f32>, Mat3::from;
    ::mint::ColumnMatrix4<f32>, Mat4::from;
}

math_crate! {
    nalgebra, fix names None;
    ::nalgebra::Vector2<f32>, Vec2::from;
    ::nalgebra::Point3<f32>, Vec3::from;
    ::nalgebra::Vector4<f32>, Vec4::from;
    ::nalgebra::Vector3<i32>, IVec3::from;
    ::nalgebra::Quaternion<f32>, |[i, j, k, w]: [f32; 4]| Quat::new(w, i, j, k);
    ::nalgebra::Matrix2<f32>, |columns: [[f32; 2]; 2]| Mat2::from_fn(|row, column| columns[column][row]);
    ::nalgebra::Matrix3<f32>, |columns: [[f32; 3]; 3]| Mat3::from_fn(|row, column| columns[column][row]);
    ::nalgebra::Matrix4<f32>, |columns: [[f32; 4]; 4]| Mat4::from_fn(|row, column| columns[column][row]);
}
