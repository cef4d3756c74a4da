//! Packs a shader's types into the literals that base's `model/shader/packed.rs` reads.

use native_struct_reflect::shader::{Array, Block, Length, Matrix, Number, NumberKind, Struct, Type, TypeId, Usage};
use proc_macro2::{Literal, TokenStream};
use quote::{ToTokens, quote};

use super::paths;
use crate::tokens::Repeated;

/// An expression for these as a slice of core's `Block`. They are unpacked only if it is evaluated.
pub(super) fn slice_of<'a>(core: &Repeated, blocks: impl IntoIterator<Item = &'a Block>) -> TokenStream {
    let mut lists = Lists::default();
    for block in blocks {
        lists.add_block(block);
    }
    let Lists { members, by_name, types, strides, blocks } = &lists;
    if blocks.len == 0 {
        return quote!(&[]);
    }
    let lens = [members.len, types.len, blocks.len.max(strides.len)].map(Literal::usize_unsuffixed);
    let all = [members, by_name, types, strides, blocks];
    quote!({
        use #core::__private::{List as __List, Packed as __Packed};
        enum __Shader {}
        impl __Packed for __Shader {
            const LISTS: [__List; 5] = [#(#all),*];
        }
        #core::__private::unpack::<__Shader, #(#lens),*>()
    })
}

#[derive(Default)]
struct Lists {
    members: List,
    by_name: List,
    types: List,
    strides: List,
    blocks: List,
}

impl Lists {
    fn add_block(&mut self, block: &Block) {
        // A module may have many types that this block does not use.
        let used = block.types.used_by([block.ty].into_iter().chain(block.rewritten));
        let index_of = |id: TypeId| used.partition_point(|other| *other < id);
        for id in &used {
            self.add_type(block.types.get(*id), &index_of);
        }
        for stride in &block.strides {
            self.strides.item().numbers(&[*stride]);
        }
        let usage = match block.usage {
            Usage::Buffer => 0,
            Usage::Webgl2Uniform => 1,
            Usage::AllInputs => 2,
            Usage::SomeInputs => 3,
        };
        let item = self.blocks.item().text(Some(&paths::as_written(block.origin.clone())));
        item.numbers(&[used.len(), index_of(block.ty)]).optional(block.rewritten.map(index_of));
        item.numbers(&[block.strides.len(), usage, block.is_element.into(), block.base, block.is_partial.into()]);
    }

    fn add_type(&mut self, ty: &Type, index_of: &dyn Fn(TypeId) -> usize) {
        let item = self.types.item();
        match *ty {
            Type::Scalar(number) => item.numbers(&[0]).number_type(number),
            Type::Vector(number, len) => item.numbers(&[1]).number_type(number).numbers(&[len]),
            Type::Matrix(Matrix { number, columns, rows, stride, is_row_major }) => {
                item.numbers(&[2]).number_type(number).numbers(&[columns, rows, stride, is_row_major.into()])
            }
            Type::Array(Array { element, len, stride, may_be_rows }) => {
                let len: &[usize] = match len {
                    Length::Fixed(len) => &[0, len],
                    Length::Runtime => &[1],
                    Length::Unknown => &[2],
                };
                item.numbers(&[3, index_of(element)]).numbers(len).numbers(&[stride, may_be_rows.into()])
            }
            Type::Struct(ref whole @ Struct { ref name, ref members, size, .. }) => {
                for member in members {
                    let item = self.members.item().text(member.name.as_deref());
                    item.numbers(&[member.offset, index_of(member.ty)]).optional(member.location.map(|it| it as usize));
                }
                let by_name = whole.by_name();
                for (hash, index) in &by_name {
                    self.by_name.item().numbers(&[*hash as usize, *index]);
                }
                item.numbers(&[4]).text(name.as_deref()).numbers(&[members.len(), by_name.len()]).optional(size)
            }
            Type::Address(_) => item.numbers(&[5]),
            Type::Other => item.numbers(&[6]),
        };
    }
}

/// Core's `List`, with how many items it has.
#[derive(Default)]
struct List {
    numbers: Vec<u8>,
    texts: String,
    len: usize,
}

impl List {
    /// Starts an item.
    fn item(&mut self) -> &mut Self {
        self.len += 1;
        self
    }

    fn numbers(&mut self, numbers: &[usize]) -> &mut Self {
        for &(mut number) in numbers {
            while number >= 0x80 {
                self.numbers.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.numbers.push(number as u8);
        }
        self
    }

    fn optional(&mut self, number: Option<usize>) -> &mut Self {
        self.numbers(&[number.map_or(0, |number| number.saturating_add(1))])
    }

    fn text(&mut self, text: Option<&str>) -> &mut Self {
        self.texts += text.unwrap_or_default();
        self.optional(text.map(str::len))
    }

    fn number_type(&mut self, Number { kind, bits }: Number) -> &mut Self {
        let kind = match kind {
            NumberKind::Signed => 0,
            NumberKind::Unsigned => 1,
            NumberKind::Float => 2,
        };
        self.numbers(&[kind, bits])
    }
}

impl ToTokens for List {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (numbers, texts) = (Literal::byte_string(&self.numbers), &self.texts);
        tokens.extend(quote!(__List(#numbers, #texts)));
    }
}
