//! The check against a shader.
