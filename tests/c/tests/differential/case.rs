//! One type in both languages, and values of it that either may write or read.

use std::alloc::Layout;
use std::fmt;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

use native_struct_core::{NativeStruct, StructLayout, WriteBytes};

use crate::tape::{Tape, Value};
use crate::twins::SEED;

pub(crate) struct Case {
    pub(crate) c: &'static Side,
    pub(crate) rust: Side,
    pub(crate) declaration: &'static str,
    pub(crate) layout: &'static StructLayout,
    pub(crate) has_union: bool,
    pub(crate) write_to: Option<WriteTo>,
}

/// Calls `write_to` on the value at an address.
type WriteTo = unsafe fn(*const u8, &mut [u8]);

macro_rules! case {
    ($twin:ident, $c:ident, has_union = $has_union:literal, $declaration:literal) => {{
        unsafe extern "C" {
            safe static $c: $crate::case::Side;
        }
        #[allow(unused_imports, reason = "only a twin without `WriteBytes` needs it")]
        use $crate::case::NoWriteTo as _;
        Case {
            c: &$c,
            rust: $crate::case::Side::of::<$twin>(),
            declaration: $declaration,
            layout: $twin::LAYOUT,
            has_union: $has_union,
            write_to: $crate::case::Probe::<$twin>::WRITE_TO,
        }
    }};
}
pub(crate) use case;

/// `Probe::<T>::WRITE_TO` is the inherent constant if `T` is `WriteBytes`, and else that of `NoWriteTo`.
pub(crate) struct Probe<T>(PhantomData<T>);

impl<T: NativeStruct + WriteBytes> Probe<T> {
    // SAFETY: as a `WriteTo` it is unsafe, and its caller gives the address of a `T`.
    pub(crate) const WRITE_TO: Option<WriteTo> = Some(|at, bytes| unsafe { &*at.cast::<T>() }.write_to(bytes).unwrap());
}

pub(crate) trait NoWriteTo {
    const WRITE_TO: Option<WriteTo> = None;
}

impl<T> NoWriteTo for Probe<T> {}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "with DIFFERENTIAL_SEED={SEED}, for\n{}\n{}", self.declaration, self.layout)
    }
}

/// C's `struct side`: what one language makes of a type.
#[repr(C)]
pub(crate) struct Side {
    size: usize,
    align: usize,
    write: unsafe extern "C" fn(*mut u8, &mut Tape),
    read: unsafe extern "C" fn(*const u8, &mut Tape),
}

impl Side {
    pub(crate) const fn of<T: NativeStruct + Value>() -> Self {
        unsafe extern "C" fn write<T: Value>(at: *mut u8, tape: &mut Tape) {
            // SAFETY: the caller gives room for a `T`.
            unsafe { at.cast::<T>().write(T::make(tape)) }
        }
        unsafe extern "C" fn read<T: Value>(at: *const u8, tape: &mut Tape) {
            // SAFETY: the caller gives a `T` that was written with the same pick.
            unsafe { (*at.cast::<T>()).record(tape) }
        }
        Self { size: T::SIZEOF, align: T::ALIGNOF, write: write::<T>, read: read::<T> }
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::from_size_align(self.size, self.align).unwrap()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Language {
    C,
    Rust,
}

impl Case {
    fn side(&self, language: Language) -> &Side {
        match language {
            Language::C => self.c,
            Language::Rust => &self.rust,
        }
    }
}

/// Memory at the largest alignment that a twin has.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Block([MaybeUninit<u8>; 64]);

/// A value of a case's type, and the tape that it was written from.
pub(crate) struct Sample<'a> {
    case: &'a Case,
    tape: &'a Tape,
    memory: Vec<Block>,
}

impl<'a> Sample<'a> {
    /// Has `writer` write a value over memory that is full of `background`.
    pub(crate) fn write(case: &'a Case, writer: Language, tape: &'a Tape, background: u8) -> Self {
        assert_eq!(case.rust.layout(), case.c.layout(), "{case}");
        assert!(case.c.align <= align_of::<Block>(), "{case}");
        let mut memory = vec![Block([MaybeUninit::new(background); _]); case.c.size.div_ceil(size_of::<Block>())];
        // SAFETY: the memory has the size and alignment that both sides need, and no type outgrows a tape.
        unsafe { (case.side(writer).write)(memory.as_mut_ptr().cast(), &mut tape.clone()) };
        Self { case, tape, memory }
    }

    /// The bytes that C leaves in zeroed memory.
    pub(crate) fn c_bytes(case: &'a Case, tape: &'a Tape) -> Vec<u8> {
        let sample = Self::write(case, Language::C, tape, 0);
        // SAFETY: all of the memory was initialised, and C stored only scalars in it.
        unsafe { std::slice::from_raw_parts(sample.address(), case.c.size) }.to_vec()
    }

    /// The numbers that `reader` finds in the value.
    pub(crate) fn read(&self, reader: Language) -> Vec<u64> {
        let mut tape = self.tape.clone();
        // SAFETY: the memory holds a value that was written with this tape's pick.
        unsafe { (self.case.side(reader).read)(self.address(), &mut tape) };
        assert!(!tape.used().is_empty(), "nothing was read, {}", self.case);
        tape.used().to_vec()
    }

    /// What `write_to` leaves in a dirty buffer, if the twin has that method.
    pub(crate) fn write_to(&self) -> Option<Vec<u8>> {
        let (write_to, mut bytes) = (self.case.write_to?, vec![0xAA; self.case.rust.size]);
        // SAFETY: the memory holds a value of the twin.
        unsafe { write_to(self.address(), &mut bytes) };
        Some(bytes)
    }

    fn address(&self) -> *const u8 {
        self.memory.as_ptr().cast()
    }
}
