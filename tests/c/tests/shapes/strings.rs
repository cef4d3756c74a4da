//! Inline strings and pointers to strings.

use std::ffi::c_char;

use native_struct_core::prelude::*;
use native_struct_core::{CStrPtr, InlineStrError, Ptr};

use crate::sample::samples;

samples!(SHORT_NAME, LONGEST_NAME, UNTERMINATED_NAME, LAYERS);

#[derive(NativeStruct, Clone, Copy, Debug)]
#[repr(C)]
struct Named {
    #[native(cstr)]
    name: [c_char; 4],
    #[native(default = b'z')]
    after: u8,
}

#[test]
fn inline_string_has_the_bytes_of_a_c_literal() {
    let mut named = Named::DEFAULT;
    for (sample, name) in [(&LONGEST_NAME, c"aé"), (&SHORT_NAME, c"a")] {
        sample.assert_is(*named.set_name(name).unwrap());
        assert_eq!(sample.view::<Named>().name(), Ok(name));
    }
}

#[test]
fn full_array_from_c_is_an_error_and_not_a_longer_string() {
    let name = UNTERMINATED_NAME.view::<Named>().name();
    assert!(matches!(name, Err(InlineStrError::Unterminated { capacity: 4, .. })), "{name:?}");
}

#[test]
fn string_that_does_not_fit_leaves_the_bytes_alone() {
    let mut named = *SHORT_NAME.view::<Named>();
    named.set_name(c"abcd").unwrap_err();
    SHORT_NAME.assert_is(named);
}

#[test]
fn array_of_strings_from_c_reads_back() {
    #[derive(NativeStruct, Clone, Copy)]
    #[repr(C)]
    struct Layers<'a> {
        application: CStrPtr<'a>,
        count: u32,
        #[native(len = count)]
        names: Ptr<'a, CStrPtr<'a>>,
    }
    // SAFETY: the sample points to string literals, as many as it counts.
    let (application, names) = unsafe { (LAYERS.assume::<Layers>().application(), LAYERS.assume::<Layers>().names()) };
    assert_eq!(application.get(), Some(c"demo"));
    assert!(names.iter().map(|name| name.get()).eq([Some(c"first"), Some(c"second")]));
    LAYERS.assert_is(Layers::DEFAULT.with_application(application).with_names(names));
}
