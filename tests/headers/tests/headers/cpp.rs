//! C++, with both compilers.

use native_struct_core::verify::{CHeader, Report};
use native_struct_core::{NativeStruct, StructLayout, native_enum};

use crate::support::{Header, Point, assert_fails, assert_mismatches, native};

const SIM: &str = "
    #include <array>
    #include <cstdint>
    namespace sim { inline namespace v2 {
        template <class T, int N> struct Row { T values[N]; };
        enum class Phase : std::uint8_t { Solid, Liquid = 3 };
        struct Tag {};
        struct Entity { std::uint32_t id; };
        class Body : public Entity, Tag {
            static int count;
            struct Secret { float mass; };
            Secret secret;
            Phase phase;
            std::array<float, 3> position;
        public:
            Body();
            float mass() const { return secret.mass; }
        };
        struct Shadow : Entity { float id; };
        struct Shape { virtual ~Shape(); int sides; };
        struct Square : Shape {};
        struct Diamond : virtual Entity { int sides; };
        struct Holder { Shape shape; };
    } }";

native! {
    #[native(c_name = "sim::Row<float, 4>")]
    struct Row { values: [f32; 4] }
    #[native(c_name = "sim::Body::Secret")]
    struct Secret { mass: f32 }
    struct Entity { id: u32 }
    #[native(c_name = "sim::Body")]
    struct Flat { id: u32, secret: Secret, phase: Phase, position: [f32; 3] }
    #[native(c_name = "class sim::Body")]
    struct Nested { base: Entity, secret: Secret, phase: Phase, position: [f32; 3] }
}

native_enum! {
    struct Phase(u8) { SOLID = 0, LIQUID = 3 }
}

/// Has both compilers check the types against `SIM`.
fn check(layouts: &[&StructLayout]) -> [Result<(), Report>; 2] {
    let header = Header::named("sim.hpp", SIM);
    ["g++", "clang++"].map(|compiler| CHeader::cpp(header.path("sim.hpp")).compiler(compiler).check_all(layouts))
}

#[test]
#[ignore = "needs g++ and clang"]
fn namespaces_templates_bases_and_private_members_are_read() {
    native! {
        #[native(c_name = "sim::Shadow")]
        struct Shadow { base: Entity, id: f32 }
    }
    for result in check(&[Row::LAYOUT, Secret::LAYOUT, Flat::LAYOUT, Nested::LAYOUT, Shadow::LAYOUT]) {
        result.unwrap();
    }
}

#[test]
#[ignore = "needs g++ and clang"]
fn members_of_bases_and_templates_are_compared() {
    native! {
        #[native(c_name = "sim::Body")]
        struct Baseless { _base: u32, secret: Secret, phase: Phase, position: [f32; 3] }
        #[native(c_name = "sim::Row<unsigned int, 4>")]
        struct Floats { values: [f32; 4] }
    }
    for result in check(&[Baseless::LAYOUT, Floats::LAYOUT]) {
        assert_mismatches(result, &["`Baseless` lacks C's member `id`", "`Floats::values` is `[f32; 4]`"]);
    }
}

#[test]
#[ignore = "needs g++ and clang"]
fn class_with_a_hidden_pointer_is_refused() {
    native! {
        #[native(c_name = "sim::Shape")]
        struct Shape { _table: usize, sides: i32 }
        #[native(c_name = "sim::Square")]
        struct Square { _table: usize, sides: i32 }
        #[native(c_name = "sim::Diamond")]
        struct Diamond { _table: usize, sides: i32, _id: u32 }
        #[native(c_name = "sim::Holder")]
        struct Holder { shape: Shape }
    }
    for result in check(&[Shape::LAYOUT, Square::LAYOUT, Diamond::LAYOUT, Holder::LAYOUT]) {
        assert_mismatches(result, &["has virtual functions or a virtual base"; 4]);
    }
}

#[test]
#[ignore = "needs g++ and clang"]
fn unknown_name_lists_the_nearest() {
    native! {
        #[native(c_name = "sim::Boddy")]
        struct Misspelled { id: u32 }
        #[native(c_name = "sim::Row<float>")]
        struct TooFew { id: u32 }
    }
    for result in check(&[Misspelled::LAYOUT, Row::LAYOUT, TooFew::LAYOUT]) {
        assert_mismatches(result, &["`sim::Body`", "has no type `sim::Row<float>`"]);
    }
}

#[test]
#[ignore = "needs clang"]
fn enum_class_and_another_target_are_read() {
    let source = Header::named("sim.hpp", SIM);
    let header = CHeader::cpp(source.path("sim.hpp"));
    header.check_enum::<Phase>("sim::Phase::").unwrap();
    for target in ["aarch64-unknown-linux-gnu", "wasm32-unknown-unknown"] {
        header.clone().target(target).check_all(&[Row::LAYOUT, Flat::LAYOUT]).unwrap();
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn flag_that_chooses_cpp_is_honoured() {
    let source = Header::named("point.h", "struct Point { int x, y; Point(); };");
    let header = CHeader::new(source.path("point.h"));
    assert_fails(header.check::<Point>(), "`CHeader::cpp`");
    header.clone().flag("-x").flag("c++").check::<Point>().unwrap();
    header.flag("-std=c++14").check::<Point>().unwrap();
}

#[test]
fn type_name_cannot_add_code() {
    macro_rules! refuse {
        ($($c_name:literal),+) => {$({
            native! {
                #[native(c_name = $c_name)]
                struct Named { x: i32 }
            }
            assert_fails(CHeader::cpp("stddef.h").check::<Named>(), "cannot be the name of a C++ type");
        })+};
    }
    refuse!("A<int>; struct B", "A<int", "A> B<", "A<sizeof(B)>", "A, B", "A<B> c", "-include", "A<#error>", "A<%");
    assert_fails(CHeader::new("stddef.h").check::<Row>(), "`CHeader::cpp`");
}
