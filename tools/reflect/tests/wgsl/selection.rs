//! What a selector chooses, and what the reader says of its uses.

use native_struct_reflect::shader::{AddressSpace, ErrorKind, Options, Selector, Slot, Source};

use crate::support::{members, read, select};

const SCENE: &str = "
    struct Item { a: f32 }
    alias Items = array<Item>;
    struct Wrapper { item: Item }
    struct List { count: u32, items: Items, }
    struct Unread { item: Item, other: Absent }
    const GROUP = 1;
    @group(0) @binding(0) var<uniform> one: Wrapper;
    @binding(GROUP + 1) @group(GROUP) var<storage, read_write> list: List;
    @group(0) @binding(0x10u) var<storage> many: binding_array<Wrapper, 4>;
    @group(#{LATER}) @binding(7) var<storage> unread: Unread;
    @if(false) @group(0) @binding(9) var<storage> off: Item;
    @group(0) @binding(3) var image: texture_2d<f32>;
    var<push_constant> push: vec4f;
    var<private> local: Item;";

#[test]
fn buffers_are_listed_though_some_cannot_be_laid_out() {
    let buffers = Source::wgsl(SCENE).unwrap().buffers(&Options::default()).unwrap();
    assert_eq!(
        buffers.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "set 0, binding 0: `one: Wrapper`",
            "set 1, binding 2: `list: List`",
            "set 0, binding 16: `many: Wrapper`",
            "an unknown binding: `unread: Unread`",
            "push constants: `push: vec4f`",
        ]
    );
    assert_eq!(
        [0, 1, 4].map(|index| buffers[index].space),
        [AddressSpace::Uniform, AddressSpace::Storage, AddressSpace::PushConstants]
    );
}

#[test]
fn a_struct_comes_with_its_holders_and_its_stride() {
    let item = select(SCENE, "", Selector::Name("Item")).unwrap().matches.remove(0);
    let holders = item.holders.iter().map(|holder| (holder.buffer.name.as_deref().unwrap(), holder.holds_nothing_else));
    assert_eq!(holders.collect::<Vec<_>>(), [("one", true), ("list", false), ("many", true), ("unread", false)]);
    assert_eq!(item.strides, [4]);
    assert_eq!(select(SCENE, "", Selector::Name("Wrapper")).unwrap().matches[0].strides, []);
}

#[test]
fn a_buffer_is_chosen_by_its_slot() {
    let at = |slot| select(SCENE, "", Selector::Slot(slot));
    assert_eq!(members(&at(Slot::Binding { set: 1, binding: 2 }).unwrap()), "count: u32 at 0, items: array<Item> at 4");
    assert_eq!(members(&at(Slot::Binding { set: 0, binding: 16 }).unwrap()), "item: Item at 0");
    assert_eq!(members(&at(Slot::PushConstants).unwrap()), "vec4<f32>");
    assert_eq!(at(Slot::Binding { set: 0, binding: 3 }).unwrap_err().kind, ErrorKind::NotFound);
    assert_eq!(at(Slot::Binding { set: 0, binding: 7 }).unwrap_err().kind, ErrorKind::Define);
}

#[test]
fn variables_that_share_a_slot_are_all_chosen() {
    let source = "@group(0) @binding(0) var<storage> a: f32; @group(0) @binding(0) var<storage> b: u32;";
    assert_eq!(select(source, "", Selector::Slot(Slot::Binding { set: 0, binding: 0 })).unwrap().matches.len(), 2);
}

#[test]
fn a_struct_of_locations_is_a_vertex_unless_a_buffer_holds_it() {
    let vertex = "struct S { @location(1) a: vec3f, @location(0) @interpolate(flat) b: vec3u }";
    assert_eq!(read(vertex, ""), "a: vec3<f32> in 1, b: vec3<u32> in 0");
    let pulled = format!("{vertex} @group(0) @binding(0) var<storage> vertices: array<S>;");
    assert_eq!(read(&pulled, ""), "a: vec3<f32> at 0, b: vec3<u32> at 16");
}

#[test]
fn an_entry_points_inputs_come_from_its_parameters_and_their_structs() {
    let source = "
        const FIRST = 4;
        struct Vertex { @builtin(vertex_index) index: u32, @location(0) position: vec3f, @if(UV) @location(1) uv: vec2f }
        alias Input = Vertex;
        @vertex fn vs_main(vertex: Input, @location(FIRST + 1) tint: vec4f, @builtin(instance_index) i: u32,
        #ifdef UV
            @location(6) scale: f32,
        #endif
        ) -> @builtin(position) vec4f { broken }
        @fragment fn fs_main(@location(0) color: vec4f) {}";
    let inputs = select(source, "UV", Selector::VertexInputs(None)).unwrap();
    assert!(inputs.matches[0].is_vertex_input);
    assert_eq!(members(&inputs), "position: vec3<f32> in 0, uv: vec2<f32> in 1, tint: vec4<f32> in 5, scale: f32 in 6");

    let two = format!("{source} @vertex fn fullscreen() {{}}");
    let choose = |entry| select(&two, "", Selector::VertexInputs(entry));
    assert_eq!(members(&choose(Some("fullscreen")).unwrap()), "");
    assert_eq!(
        choose(None).unwrap_err().message,
        "the shader has several vertex entry points: choose one of `fullscreen`, `vs_main`"
    );
    assert_eq!(choose(Some("fs_main")).unwrap_err().kind, ErrorKind::NotFound);
}
