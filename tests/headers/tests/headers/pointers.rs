//! Counted pointers, device addresses, and what `strict` adds.

use std::ffi::{c_char, c_int, c_void};
use std::marker::PhantomData;
use std::ptr::NonNull;

use native_struct_core::{CStrPtr, DeviceAddress, NativeStruct, NativeType, Ptr, PtrMut, native_enum};

use crate::support::{Header, POINT, Point, assert_agrees, assert_differs, assert_fails, assert_mismatches, native};

native! {
    struct One<T: NativeType> { value: T }
}

/// Checks a field of this type strictly.
macro_rules! strict {
    ($ty:ty, $declaration:expr) => {
        both!($ty, $declaration).1
    };
}

/// Checks a field of this type by default, and strictly.
macro_rules! both {
    ($ty:ty, $declaration:expr) => {{
        // Behind an alias, the derive cannot go by the spelling.
        type Value<'a> = $ty;
        native! {
            struct One<'a> { value: Value<'a>, _borrow: PhantomData<&'a ()> }
        }
        let header = with_member($declaration);
        (header.open().check::<One<'_>>(), header.open().strict().check::<One<'_>>())
    }};
}

fn with_member(declaration: &str) -> Header {
    Header::new(&format!("{POINT} struct opaque; typedef struct {{ {declaration}; }} One;"))
}

#[test]
fn elements_of_a_counted_pointer_have_cs_size() {
    native! {
        #[native(c_name = "S")]
        struct Counted<'a> { n: usize, #[native(len = n)] data: Ptr<'a, u8> }
        #[native(c_name = "S")]
        struct InBytes<'a> { n: usize, #[native(byte_len = n)] data: Ptr<'a, u8> }
    }
    let with = |ty| format!("typedef struct {{ size_t n; const {ty} *data; }} S;");
    assert_differs::<Counted<'_>>(&with("uint64_t"), &["elements of size 1, not 8"]);
    assert_agrees::<Counted<'_>>(&with("char"));
    assert_agrees::<Counted<'_>>(&with("void"));
    assert_agrees::<InBytes<'_>>(&with("uint64_t"));
    Header::new(&with("void")).open().strict().check::<Counted<'_>>().unwrap();
}

#[test]
fn right_pointers_pass() {
    #[derive(NativeType, Clone, Copy)]
    #[repr(transparent)]
    struct Handle(*mut c_void);
    enum Opaque {}

    strict!(*const f32, "const float *value").unwrap();
    strict!(PtrMut<'a, Point>, "Point *value").unwrap();
    strict!(CStrPtr<'a>, "const char *value").unwrap();
    strict!(Option<NonNull<c_int>>, "const int *value").unwrap();
    strict!(Option<&'a [u8; 4]>, "const uint8_t (*value)[4]").unwrap();
    strict!([*mut *const c_char; 2], "const char **value[2]").unwrap();
    strict!(Ptr<'a, Ptr<'a, Point>>, "const Point *const *value").unwrap();
    strict!(Handle, "struct opaque *value").unwrap();
    strict!(*mut Opaque, "struct opaque *value").unwrap();
    strict!(*const c_void, "int (*value)(const char *, ...)").unwrap();
}

#[test]
fn wrong_pointees_are_caught() {
    assert_mismatches(strict!(*const f32, "const int *value"), &["the target: a float, not a signed integer"]);
    assert_mismatches(strict!(*const u32, "const uint64_t *value"), &["the target: size 4, not 8"]);
    assert_mismatches(strict!(*mut c_void, "Point *value"), &["the target is `c_void`, not `Point`"]);
    assert_mismatches(strict!(*mut u32, "void *value"), &["the target is `u32`, not `void`"]);
    assert_mismatches(strict!(*mut u32, "struct opaque *value"), &["C does not define `struct opaque`"]);
    assert_mismatches(strict!(*mut *mut u8, "uint8_t *value"), &["the target: a pointer, not an", ", not 1"]);
    assert_mismatches(strict!(*mut *mut u8, "float **value"), &["the target of the target: an", "size 1, not 4"]);
    assert_mismatches(strict!(*mut Point, "struct { int x; float y; } *value"), &["`One::value[_].y` is `i32`"]);
    assert_mismatches(strict!(*mut std::time::Duration, "char *value"), &["the target has size"]);
}

#[test]
fn foreign_types_hide_nothing_beside_them() {
    enum Opaque {}
    #[repr(C)]
    struct Foreign(u32);
    type Callback = Option<extern "C" fn(*mut *mut Opaque, Foreign, &'static Point, extern "C" fn(f32)) -> !>;
    let with = |parameters| strict!(Callback, &format!("void (*value)(struct opaque **, {parameters})"));
    with("int, const Point *, void (*)(float)").unwrap();
    assert_mismatches(with("char, const Point *, void (*)(float)"), &["parameter 2 has size 4, not 1"]);
    assert_mismatches(with("int, const struct { int x; float y; } *, void (*)(float)"), &[".y` is `i32`"]);
    assert_mismatches(with("int, const Point *, void (*)(int)"), &["parameter 1 of parameter 4: a float"]);
    assert_mismatches(strict!(*mut *const str, "char *value"), &["the target has size"]);
}

#[test]
fn newtypes_and_generic_fields_are_followed() {
    #[derive(NativeType, Clone, Copy)]
    #[repr(transparent)]
    struct Link([*mut Link; 1]);
    #[derive(NativeType, Clone, Copy)]
    #[repr(transparent)]
    struct Points(*mut *mut Point);
    native! {
        struct Span<T> { first: *mut T }
    }
    strict!(Link, "struct link { struct link *next; } value").unwrap();
    strict!(Points, "Point **value").unwrap();
    assert_mismatches(strict!(Points, "struct { int x; float y; } **value"), &[".y` is `i32`"]);
    strict!(Span<[Point; 2]>, "struct { Point (*first)[2]; } value").unwrap();
    assert_mismatches(strict!(Span<Point>, "struct { struct { int x; float y; } *first; } value"), &[".y` is `i32`"]);
}

#[test]
fn pointee_that_only_a_generic_argument_names_does_not_pass_unseen() {
    native! {
        #[native(c_name = "One")]
        struct Unbounded<T> { value: *mut T }
        #[native(c_name = "One")]
        struct Bounded<T: NativeType> { value: *mut T }
    }
    let header = with_member("Point *value");
    let header = header.open().strict();
    assert_mismatches(header.check::<Unbounded<Point>>(), &["`Point`, which the derive did not see"]);
    header.check_all(&[Unbounded::<Point>::LAYOUT, Point::LAYOUT]).unwrap();
    header.check::<Bounded<Point>>().unwrap();
    with_member("float *value").open().strict().check::<Unbounded<f32>>().unwrap();
}

#[test]
fn two_pointees_of_one_name_are_told_apart() {
    mod ints {
        crate::support::native! { pub(super) struct Cell { value: i32 } }
    }
    mod floats {
        crate::support::native! { pub(super) struct Cell { value: f32 } }
    }
    type Callback = Option<extern "C" fn(*mut ints::Cell, *mut floats::Cell)>;
    let with = |second| format!("void (*value)(struct {{ int value; }} *, struct {{ {second} value; }} *)");
    strict!(Callback, &with("float")).unwrap();
    assert_mismatches(strict!(Callback, &with("int")), &["a float, not a signed integer"]);
}

#[test]
fn table_of_many_callbacks_is_seen_whole() {
    type Row<const N: usize> = *const [Point; N];
    type Entry<const N: usize> = Option<extern "C" fn(Row<N>, Row<N>, *mut Row<N>, *mut c_void, u32) -> Row<N>>;
    macro_rules! table {
        ($($name:ident $len:literal)+) => {{
            native! { struct One { $($name: Entry<$len>),+ } }
            let members = [$((stringify!($name), $len)),+].map(|(name, len)| {
                format!("R{len} *(*{name})(R{len} *, R{len} *, R{len} **, void *, unsigned);")
            });
            let rows = [$($len),+].map(|len| format!("typedef const Point R{len}[{len}];")).concat();
            Header::new(&format!("{POINT} {rows} typedef struct {{ {} }} One;", members.concat())).open().strict().check::<One>()
        }};
    }
    table!(a 1 b 2 c 3 d 4 e 5 f 6 g 7 h 8 i 9 j 10 k 11 l 12).unwrap();
}

#[test]
fn wrong_constness_is_caught() {
    assert_mismatches(strict!(*const u8, "uint8_t *value"), &["is `const` only in Rust"]);
    assert_mismatches(
        strict!(PtrMut<'a, u8>, "const uint8_t *value"),
        &["`const uint8_t*` (the target is `const` only in C)"],
    );
    assert_mismatches(strict!(*mut *mut u8, "const uint8_t **value"), &["the target of the target is `const` only"]);
}

#[test]
fn callback_is_compared_by_its_signature() {
    type Callback = Option<unsafe extern "C" fn(*const Point, u32, Option<extern "C" fn(f32)>) -> bool>;
    let with = |result, parameters| strict!(Callback, &format!("{result} (*value)({parameters})"));
    let right = "const Point *, const uint32_t, void (*)(float)";
    with("_Bool", right).unwrap();
    assert_mismatches(with("void", right), &["the result is `bool`, not `void`"]);
    assert_mismatches(with("_Bool", "const Point *, uint32_t"), &["has 3 parameter(s), not 2"]);
    assert_mismatches(with("_Bool", "const Point *, float, void (*)(float)"), &["parameter 2: an unsigned integer"]);
    assert_mismatches(with("_Bool", "Point *, uint32_t, void (*)(float)"), &["the target of parameter 1 is `const`"]);
    assert_mismatches(with("_Bool", "const Point *, uint32_t, void (*)(int)"), &["parameter 1 of parameter 3"]);
    assert_mismatches(with("_Bool", "const Point *, uint32_t, void (*)(float), ..."), &["variadic only in C"]);
    assert_mismatches(strict!(Callback, "void *value"), &["is a function, not `void`"]);
    assert_mismatches(strict!(*const c_void, "void (*value)(void)"), &["is `c_void`, not `function`"]);
}

#[test]
fn a_callback_that_rust_may_call_wrongly_can_stay_a_plain_pointer() {
    for parameter in ["float _Complex", "long double", "Point", "float __attribute__((vector_size(8)))"] {
        strict!(*const c_void, &format!("void (*value)({parameter})")).unwrap();
    }
    strict!(*const c_void, "Point (*value)(void)").unwrap();
    assert_mismatches(strict!(*const c_void, "float (*value)(Point *, double)"), &["is `c_void`, not `function`"]);
}

#[test]
fn pointees_need_not_be_listed_and_may_form_a_cycle() {
    native_enum! { struct Mode(u32) { A = 0 } }
    native! {
        struct Edge<'a> { weight: f32, to: Ptr<'a, Node<'a>> }
        struct Node<'a> { next: *mut Node<'a>, edges: Ptr<'a, Edge<'a>>, mode: *const Mode }
    }
    let with = |weight, mode| {
        let header = Header::new(&format!(
            "typedef struct node Node; struct edge {{ {weight} weight; const Node *to; }};
            struct node {{ Node *next; const struct edge *edges; const {mode} *mode; }};"
        ));
        header.open().strict().check::<Node<'_>>()
    };
    with("float", "enum { A }").unwrap();
    assert_mismatches(with("int", "enum { A }"), &["`Node::edges[_].weight` is `f32`"]);
    assert_mismatches(with("float", "float"), &["`Node::mode`"]);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn device_address_stands_for_a_pointer_or_an_integer() {
    strict!(DeviceAddress<f32>, "const float *value").unwrap();
    strict!(DeviceAddress<f32>, "float *value").unwrap();
    strict!(DeviceAddress<f32>, "uint64_t value").unwrap();
    assert_fails(strict!(DeviceAddress<f32>, "int *value"), "the target: a float");
    assert_differs::<One<DeviceAddress<f32>>>("typedef struct { double value; } One;", &["an address, not a float"]);
    assert_differs::<One<u64>>("typedef struct { float *value; } One;", &["`DeviceAddress`"]);
}

#[test]
#[ignore = "needs clang"]
fn device_address_is_no_pointer_of_32_bits() {
    let header = Header::new("typedef struct { float *value; } One;");
    assert_fails(header.open().target("wasm32-unknown-unknown").check::<One<DeviceAddress<f32>>>(), "size 8, not 4");
}

#[test]
#[ignore = "needs clang"]
fn calling_convention_counts_on_32_bit_windows() {
    fn is_refused<T: NativeType>(convention: &str) -> bool {
        let header = Header::new(&format!("typedef struct {{ void ({convention} *value)(int); }} One;"));
        let result = header.open().target("i686-pc-windows-msvc").strict().check::<One<T>>();
        result.is_err_and(|report| report.to_string().contains("calling convention"))
    }
    assert!(is_refused::<Option<extern "C" fn(i32)>>("__stdcall"));
    assert!(is_refused::<Option<extern "system" fn(i32)>>("__cdecl"));
    assert!(!is_refused::<Option<extern "system" fn(i32)>>("__stdcall"));
    assert!(!is_refused::<Option<extern "C" fn(i32)>>("__cdecl"));
}

native! {
    #[native(encode(cuda))]
    struct Lamp { power: f32, range: [f32; 2] }
}

const LAMP_IN_RUST: &str = "struct { float power; float range[2]; }";
const LAMP_ON_THE_GPU: &str = "struct { float power; _Alignas(8) float range[2]; }";

#[test]
fn host_pointer_leads_to_the_rust_bytes_of_an_encoded_struct() {
    native! {
        struct Scene<'a> { sun: Ptr<'a, Lamp>, moon: *mut Lamp }
    }
    let check = |lamp: &str| {
        let header = Header::new(&format!("typedef struct {{ const {lamp} *sun; {lamp} *moon; }} Scene;"));
        header.open().strict().check::<Scene<'_>>()
    };
    check(LAMP_IN_RUST).unwrap();
    assert_mismatches(check(LAMP_ON_THE_GPU), &["size 12, not 16", "size 12, not 16"]);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn device_address_leads_to_the_gpu_bytes_of_encoded_structs() {
    native! {
        struct Scene { lamp: DeviceAddress<Lamp>, grid: DeviceAddress<[[Lamp; 2]; 3]> }
    }
    let check = |lamp: &str, cell: &str| {
        let header = Header::new(&format!("typedef struct {{ {lamp} *lamp; {cell} (*grid)[3][2]; }} Scene;"));
        header.open().strict().check::<Scene>()
    };
    check(LAMP_ON_THE_GPU, LAMP_ON_THE_GPU).unwrap();
    assert_mismatches(check(LAMP_IN_RUST, LAMP_ON_THE_GPU), &["size 16, not 12"]);
    assert_mismatches(check(LAMP_ON_THE_GPU, LAMP_IN_RUST), &["size 16, not 12"]);
}

#[test]
fn listed_struct_does_not_vouch_for_one_that_differs_only_within_a_field() {
    native! {
        struct Switch { is_on: bool, id: u32 }
        #[native(encode(std430))]
        struct Panel { main: Switch }
        struct Room { panel: *mut Panel }
    }
    let header = Header::new(
        "typedef struct { struct { uint32_t is_on, id; } main; } Panel;
         typedef struct { Panel *panel; } Room;",
    );
    let header = header.open().strict();
    header.check::<Panel>().unwrap();
    let alone = header.check::<Room>().unwrap_err();
    assert!(alone.to_string().contains("is_on"), "{alone}");
    assert_eq!(header.check_all(&[Panel::LAYOUT, Room::LAYOUT]), Err(alone));
}

#[test]
fn pointees_and_callbacks_are_compared_by_default_and_strict_adds_const_and_void() {
    let passes = |(default, strict): (Result<(), _>, Result<(), _>)| (default.is_ok(), strict.is_ok());
    assert_eq!(passes(both!(*const f32, "const double *value")), (false, false));
    assert_eq!(passes(both!(*mut *mut u16, "int **value")), (false, false));
    assert_eq!(passes(both!(Option<unsafe extern "C" fn(f32)>, "void (*value)(int)")), (false, false));
    assert_eq!(passes(both!(DeviceAddress<f32>, "double *value")), (false, false));
    assert_eq!(passes(both!(*const f64, "double *value")), (true, false));
    assert_eq!(passes(both!(*const c_void, "const Point *value")), (true, false));
    assert_eq!(passes(both!(*mut c_void, "void (*value)(int)")), (true, false));
    assert_eq!(passes(both!(*mut Point, "void *value")), (true, false));
}
