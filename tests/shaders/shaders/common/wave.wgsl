#define_import_path common::wave

struct Wave {
    direction: vec2f,
    height: f32,
}
