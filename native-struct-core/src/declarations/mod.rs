//! Writes a shader's declarations from Rust structs.
