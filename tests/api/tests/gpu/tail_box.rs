//! C's flexible arrays.

use native_struct_core::{BytesError, TailBox, TailBoxError, prelude::*};

use crate::helpers::{structs, uploaded};
use crate::support::{Flaky, Info, panic_message, with_each_allocator};

structs! {
    /// The codes start in the padding.
    #[repr(align(16))]
    #[native(layout(c))]
    struct Message { #[native(default = 7)] id: u32, count: u8, #[native(tail, len = count)] codes: [u16; 0] }
    struct Infos { #[native(tail)] items: [Info; 0] }
}

#[test]
fn the_head_and_the_elements_start_with_their_defaults() {
    with_each_allocator!(|allocator| {
        let message = TailBox::<Message, _>::create_in(9, allocator);
        assert_eq!((*message.head(), message.tail()), (Message { id: 7, count: 9, codes: [] }, &[0; 9][..]));
        assert_eq!(TailBox::<Infos, _>::create_in(2, allocator).tail(), [Info::DEFAULT; 2]);
        assert_eq!(TailBox::<Infos, _>::create_in(0, allocator).tail(), []);
        assert_eq!(TailBox::<Message, _>::create_in(0, allocator).head().id, 7);
    });
}

#[test]
fn replacing_the_head_spoils_neither_the_elements_nor_the_count() {
    let mut message = TailBox::<Message>::create(3);
    message.tail_mut().copy_from_slice(&[1, 2, 3]);
    let old = message.update_head(|head| std::mem::replace(head, Message::read_from(&[0xFF; 16]).unwrap()));
    assert_eq!((old.id, message.head().id, message.head().count, message.tail()), (7, u32::MAX, 3, &[1, 2, 3][..]));

    panic_message(|| message.update_head(|head| panic!("{}", head.set_id(0).id)));
    assert_eq!(message.head().id, u32::MAX);
}

#[test]
fn the_pointer_reaches_every_element() {
    let mut message = TailBox::<Message>::create(20);
    let head = message.as_mut_ptr();
    // SAFETY: the box has 20 codes, and is not used meanwhile.
    unsafe {
        (&raw mut (*head).codes).cast::<u16>().add(19).write(5);
        (*head).count = 200;
    }
    assert_eq!((message.tail().len(), message.tail()[19]), (20, 5));
    let bytes = uploaded(&message);
    assert_eq!((bytes.len(), bytes[4], &bytes[44..]), (46, 20, &5_u16.to_ne_bytes()[..]));
}

#[test]
fn a_length_that_cannot_be_had_is_an_error() {
    let too_long = TailBox::<Message>::try_create(256).unwrap_err();
    assert!(matches!(too_long, TailBoxError::Length(BytesError::TailTooLong { len: 256, max: 255, .. })));
    assert_eq!(panic_message(|| TailBox::<Message>::create(256)), too_long.to_string());
    let overflow = TailBox::<Infos>::try_create(usize::MAX / 4).unwrap_err();
    assert!(matches!(overflow, TailBoxError::Length(BytesError::Overflow { stride: 8, .. })));
    assert!(matches!(TailBox::<Infos, _>::try_create_in(1, Flaky::new(|_| true)), Err(TailBoxError::Alloc(_))));
}

#[test]
#[cfg_attr(miri, ignore = "needs a real stack to overflow")]
fn a_large_head_is_never_copied_to_the_stack() {
    structs! {
        #[native(layout(c))]
        struct Plain { table: [u32; 1 << 20], count: u32, #[native(tail, len = count)] items: [u32; 0] }
        #[native(encode(std140))]
        struct Encoded { table: [u32; 1 << 20], count: u32, #[native(tail, len = count)] items: [u32; 0] }
    }
    let upload = || {
        let (plain, encoded) = (TailBox::<Plain>::create(2), TailBox::<Encoded>::create(3));
        assert_eq!(plain.gpu_size(), (4 << 20) + 4 + 8);
        assert_eq!(encoded.gpu_bytes()[16 << 20..][..4], 3_u32.to_ne_bytes());
        let joined = native_struct_core::WithTail::new(plain.head(), &[7]).unwrap();
        assert_eq!(joined.gpu_bytes()[4 << 20..], *[1_u32, 7].gpu_bytes());
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(upload).unwrap().join().unwrap();
}
