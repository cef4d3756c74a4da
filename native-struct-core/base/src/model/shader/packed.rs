//! Blocks as the derive writes them: a few literals, which cost the compiler next to nothing until they are unpacked.
//!
//! The derive's `shader/blocks.rs` writes each list in the order in which it is read here.

use core::marker::PhantomData;

use super::model::{Array, Block, Length, Matrix, Number, Part, ShaderMember, Struct, Type, TypeId, Usage};

/// The numbers of a list, in LEB128, and its texts, end to end. A text's length is among the numbers.
#[derive(Clone, Copy)]
pub struct List(pub &'static [u8], pub &'static str);

/// Some blocks. Each item of a list takes its parts from the start of what is left of the lists before.
pub trait Packed {
    /// The members, the entries of `by_name`, the types, the strides and the blocks.
    const LISTS: [List; 5];
}

/// The blocks of `P`. The three numbers are at least the lengths of its lists.
pub const fn unpack<P: Packed, const MEMBERS: usize, const TYPES: usize, const BLOCKS: usize>()
-> &'static [Block<'static>] {
    let (blocks, len) = Unpacked::<P, MEMBERS, TYPES, BLOCKS>::BLOCKS;
    blocks.split_at(*len).0
}

struct Unpacked<P, const MEMBERS: usize, const TYPES: usize, const BLOCKS: usize>(PhantomData<P>);

/// An array of `$len` items, and how many of those the list has. The others are `$blank`.
macro_rules! read_all {
    ($list:ident = $packed:expr, [$blank:expr; $len:expr], $item:expr) => {{
        let (mut $list, mut items, mut len) = ($packed, [$blank; $len], 0);
        while let [_, ..] = $list.0 {
            items[len] = $item;
            len += 1;
        }
        (items, len)
    }};
}

impl<P: Packed, const MEMBERS: usize, const TYPES: usize, const BLOCKS: usize> Unpacked<P, MEMBERS, TYPES, BLOCKS> {
    const MEMBERS: &[ShaderMember<'static>] = &read_all!(list = P::LISTS[0], [NO_MEMBER; MEMBERS], list.member()).0;
    const BY_NAME: &[(u32, usize)] =
        &read_all!(list = P::LISTS[1], [(0, 0); MEMBERS], (list.number() as u32, list.number())).0;
    const TYPES: &[Type<'static>] = &{
        let (mut members, mut by_name) = (Self::MEMBERS, Self::BY_NAME);
        read_all!(list = P::LISTS[2], [Type::Other; TYPES], list.ty(&mut members, &mut by_name)).0
    };
    const STRIDES: &[usize] = &read_all!(list = P::LISTS[3], [0; BLOCKS], list.number()).0;
    const BLOCKS: &([Block<'static>; BLOCKS], usize) = &{
        let (mut types, mut strides) = (Self::TYPES, Self::STRIDES);
        read_all!(list = P::LISTS[4], [NO_BLOCK; BLOCKS], list.block(&mut types, &mut strides))
    };
}

const NO_MEMBER: ShaderMember<'static> = ShaderMember { name: None, offset: 0, ty: TypeId(0), location: None };
const NO_BLOCK: Block<'static> = Block {
    origin: "",
    types: &[],
    ty: TypeId(0),
    rewritten: None,
    strides: &[],
    usage: Usage::Buffer,
    part: Part::Whole,
    base: 0,
    is_partial: false,
};

impl List {
    #[inline]
    const fn number(&mut self) -> usize {
        if let [byte @ ..0x80, rest @ ..] = self.0 {
            self.0 = rest;
            return *byte as usize;
        }
        let [byte, rest @ ..] = self.0 else { panic!("the list ends within an item") };
        self.0 = rest;
        let above = self.number();
        assert!(above <= usize::MAX >> 7, "the shader has a number that is too large for this target");
        above << 7 | (*byte & 0x7F) as usize
    }

    /// `None` is 0, and the others are one more.
    #[inline]
    const fn optional(&mut self) -> Option<usize> {
        match self.number() {
            0 => None,
            number => Some(number - 1),
        }
    }

    #[inline]
    const fn text(&mut self) -> Option<&'static str> {
        let Some(len) = self.optional() else { return None };
        let text;
        (text, self.1) = self.1.split_at(len);
        Some(text)
    }

    /// Takes as many items off `rest` as the next number says.
    const fn take<T>(&mut self, rest: &mut &'static [T]) -> &'static [T] {
        let taken;
        (taken, *rest) = rest.split_at(self.number());
        taken
    }

    #[inline]
    const fn member(&mut self) -> ShaderMember<'static> {
        ShaderMember {
            name: self.text(),
            offset: self.number(),
            ty: TypeId(self.number()),
            location: if let Some(location) = self.optional() { Some(location as u32) } else { None },
        }
    }

    #[inline]
    const fn number_type(&mut self) -> Number {
        match self.number() {
            0 => Number::Signed(self.number()),
            1 => Number::Unsigned(self.number()),
            _ => Number::Float(self.number()),
        }
    }

    #[inline]
    const fn ty(
        &mut self,
        members: &mut &'static [ShaderMember<'static>],
        by_name: &mut &'static [(u32, usize)],
    ) -> Type<'static> {
        match self.number() {
            0 => Type::Scalar(self.number_type()),
            1 => Type::Vector(self.number_type(), self.number()),
            2 => Type::Matrix(Matrix {
                number: self.number_type(),
                columns: self.number(),
                rows: self.number(),
                stride: self.number(),
                is_row_major: self.number() == 1,
            }),
            3 => Type::Array(Array {
                element: TypeId(self.number()),
                len: match self.number() {
                    0 => Length::Fixed(self.number()),
                    1 => Length::Runtime,
                    _ => Length::Unknown,
                },
                stride: self.number(),
                may_be_rows: self.number() == 1,
            }),
            4 => Type::Struct(Struct {
                name: self.text(),
                members: self.take(members),
                by_name: self.take(by_name),
                size: self.optional(),
            }),
            5 => Type::Address,
            _ => Type::Other,
        }
    }

    #[inline]
    const fn block(&mut self, types: &mut &'static [Type<'static>], strides: &mut &'static [usize]) -> Block<'static> {
        Block {
            origin: if let Some(origin) = self.text() { origin } else { "" },
            types: self.take(types),
            ty: TypeId(self.number()),
            rewritten: if let Some(id) = self.optional() { Some(TypeId(id)) } else { None },
            strides: self.take(strides),
            usage: [Usage::Buffer, Usage::Webgl2Uniform, Usage::AllInputs, Usage::SomeInputs][self.number()],
            part: [Part::Whole, Part::Element][self.number()],
            base: self.number(),
            is_partial: self.number() == 1,
        }
    }
}
