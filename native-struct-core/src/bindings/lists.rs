//! Slices and arrays of resources, as the fields of arrays of bindings.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::field::{Api, BindField, FieldType};

/// What a field is bound as.
pub enum Descriptors<One> {
    /// The field is no list.
    One(One),
    /// The field is a list, of any length.
    Many(Vec<One>),
}

/// What makes the value of a list from those of its elements.
pub trait Gather: Sized {
    fn gather(elements: impl Iterator<Item = Self>) -> Self;
}

impl<One> Gather for Descriptors<One> {
    fn gather(elements: impl Iterator<Item = Self>) -> Self {
        // The check refuses a list of lists.
        Self::Many(elements.filter_map(|element| if let Self::One(one) = element { Some(one) } else { None }).collect())
    }
}

macro_rules! lists {
    ($([$($generics:tt)*] $list:ty: $len:expr;)+) => {$(
        impl<F: BindField, $($generics)*> BindField for $list
        where
            for<'a> <F::Api as Api>::Bound<'a>: Gather,
        {
            type Api = F::Api;
            const TYPE: FieldType = FieldType { depth: F::TYPE.depth + 1, len: $len, ..F::TYPE };

            fn bound(&self) -> <F::Api as Api>::Bound<'_> {
                Gather::gather(self.iter().map(F::bound))
            }
        }
    )+};
}

lists! {
    [] [F]: None;
    [] Vec<F>: None;
    [] Box<[F]>: None;
    [const N: usize] [F; N]: Some(N);
}
