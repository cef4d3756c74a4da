//! Keywords, and names that collide.

use native_struct_core::prelude::*;
use native_struct_core::verify::CHeader;

use self::imported::*;

crate::imported!("names.rs");

#[test]
fn every_name_leads_back_to_its_member() {
    assert_eq!(LAYOUTS.len(), 14);
    CHeader::new("fixtures/names.h").strict().check_all(LAYOUTS).unwrap();
}

#[test]
fn keywords_have_accessors() {
    let keywords = Keywords::DEFAULT.with_type(1).with_in(2).with_self_(3).with_fn(1);
    assert_eq!((keywords.r#type(), keywords.r#in, keywords.self_, keywords.r#fn()), (1, 2, 3, 1));
}

#[test]
fn name_that_is_already_rusts_wins_a_collision() {
    assert_eq!([Collisions::OFFSET_FOO_BAR_2, Collisions::OFFSET_FOO_BAR], [0, 4]);
    assert_eq!([Vertex::LAYOUT.c_name(), Vertex2::LAYOUT.c_name()], ["Vertex", "struct Vertex"]);
    assert_eq!([Cases::ON.0, Cases::ON_2.0, Cases::CASES_1D.0, Cases::TYPE.0], [0, 1, 2, 3]);
}
