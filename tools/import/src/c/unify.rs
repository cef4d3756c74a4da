//! Finds one declaration that is right on several targets whose own declarations differ.

use std::collections::HashMap;

use crate::model::{Abi, Enum, Function, Item, Key, Kind, Record, Repr, Scalar, Sign, Target, Type};

/// One target, and its items.
pub(super) struct TargetItems<'a> {
    pub(super) target: &'a Target,
    pub(super) items: HashMap<&'a Key, &'a Item>,
}

/// Something as each target has it.
type PerTarget<'a, T> = [(&'a TargetItems<'a>, T)];

impl<'a> TargetItems<'a> {
    pub(super) fn new(target: &'a Target, items: &'a [Item]) -> Self {
        Self { target, items: items.iter().map(|item| (&item.key, item)).collect() }
    }

    fn has(&self, key: &str, value: &str) -> bool {
        self.target.predicate.contains(&format!("{key} = \"{value}\""))
    }

    fn pointer_size(&self) -> Option<usize> {
        [2, 4, 8].into_iter().find(|size| self.has("target_pointer_width", &(size * 8).to_string()))
    }

    /// The size that Rust gives an integer here.
    fn size_of(&self, scalar: Scalar) -> Option<usize> {
        let pointer = self.pointer_size().filter(|size| *size >= 4)?;
        match scalar {
            Scalar::Fixed(_, size) => Some(size),
            Scalar::Size(_) => Some(pointer),
            Scalar::CShort(_) => Some(2),
            Scalar::CInt(_) => Some(4),
            Scalar::CLong(_) => Some(if self.has("target_os", "windows") { 4 } else { pointer }),
            Scalar::CLongLong(_) => Some(8),
            Scalar::CChar | Scalar::F16 | Scalar::F32 | Scalar::F64 | Scalar::Bool | Scalar::Bool32 => None,
        }
    }

    /// Whether `extern "system"` differs from `extern "C"`.
    fn has_stdcall(&self) -> bool {
        self.has("target_os", "windows") && self.has("target_arch", "x86")
    }

    fn without_aliases<'t>(&'t self, ty: &'t Type) -> &'t Type {
        match ty {
            Type::Named(key) => match self.items.get(key).map(|item| &item.kind) {
                Some(Kind::Alias(aliased)) => self.without_aliases(aliased),
                _ => ty,
            },
            _ => ty,
        }
    }
}

pub(super) fn kinds(items: &PerTarget<'_, &Item>) -> Option<Kind> {
    if let Some(kind) = common(items.iter().map(|(_, item)| &item.kind)) {
        return Some(kind.clone());
    }
    let aliases = pick(items, |item| if let Kind::Alias(ty) = &item.kind { Some(ty) } else { None });
    let enums = pick(items, |item| if let Kind::Enum(source) = &item.kind { Some(source) } else { None });
    match (aliases, enums) {
        (Some(aliases), _) => types(&aliases).map(Kind::Alias),
        (_, Some(each)) => self::enums(&each).map(Kind::Enum),
        _ => records(items).map(Kind::Record).or_else(|| handles(items)),
    }
}

/// The value that all share, if they do.
fn common<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

/// The same part of each target's value, if no value lacks that part.
fn pick<'a, T: Copy, U>(
    each: &PerTarget<'a, T>,
    part: impl Fn(T) -> Option<U>,
) -> Option<Vec<(&'a TargetItems<'a>, U)>> {
    each.iter().map(|(target, whole)| Some((*target, part(*whole)?))).collect()
}

/// Vulkan and OpenXR declare a handle as a pointer where that has 64 bits, and as an integer elsewhere.
fn handles(items: &PerTarget<'_, &Item>) -> Option<Kind> {
    let has_64_bits = |(target, item): &(&TargetItems<'_>, &Item)| match &item.kind {
        Kind::Handle(_) => target.pointer_size() == Some(8),
        Kind::Alias(ty) => *ty == Scalar::U64.into(),
        Kind::Record(_) | Kind::Enum(_) => false,
    };
    items.iter().all(has_64_bits).then(|| Kind::Handle(Scalar::U64.into()))
}

/// MSVC's enums are signed. With the same values and size, the sign changes nothing.
fn enums(each: &PerTarget<'_, &Enum>) -> Option<Enum> {
    let values = common(each.iter().map(|(_, source)| &source.values))?;
    let size = common(each.iter().map(|(target, source)| target.size_of(source.integer)))??;
    Some(Enum { integer: Scalar::Fixed(Sign::Unsigned, size), is_flags: false, values: values.clone() })
}

fn records(items: &PerTarget<'_, &Item>) -> Option<Record> {
    let each = pick(items, Item::record)?;
    let count = common(each.iter().map(|(_, record)| record.fields.len()))?;
    let types = (0..count).map(|index| types(&pick(&each, |record| Some(&record.fields[index].ty))?));
    let types: Vec<_> = types.collect::<Option<_>>()?;
    let repr = reprs(items)?;
    common(each.iter().map(|(_, record)| {
        let mut record = Record { repr, ..(*record).clone() };
        record.fields.iter_mut().zip(&types).for_each(|(field, ty)| field.ty = ty.clone());
        record
    }))
}

/// The `repr` that some targets need, if it changes nothing on the others.
fn reprs(items: &PerTarget<'_, &Item>) -> Option<Repr> {
    let reprs = items.iter().filter_map(|(_, item)| Some(item.record()?.repr));
    let repr = reprs.clone().find(|repr| *repr != Repr::Natural).unwrap_or_default();
    let serves = |(own, (_, item)): (Repr, &(_, &Item))| match (own, repr) {
        (Repr::Natural, Repr::Packed(most)) => item.assertions.iter().all(|numbers| numbers.align <= most),
        (Repr::Natural, Repr::Aligned(least)) => item.assertions.iter().all(|numbers| numbers.align >= least),
        _ => own == repr,
    };
    reprs.zip(items).all(serves).then_some(repr)
}

fn types<'a>(each: &PerTarget<'a, &'a Type>) -> Option<Type> {
    if let Some(ty) = common(each.iter().map(|(_, ty)| *ty)) {
        return Some(ty.clone());
    }
    let each: Vec<_> = each.iter().map(|(target, ty)| (*target, target.without_aliases(ty))).collect();
    if let Some(ty) = common(each.iter().map(|(_, ty)| *ty)) {
        return Some(ty.clone());
    }
    match each.first()?.1 {
        Type::Scalar(_) => {
            let scalars = pick(&each, |ty| if let Type::Scalar(scalar) = ty { Some(*scalar) } else { None })?;
            integers(&scalars).map(Type::from)
        }
        Type::Array(_, len) => {
            let elements = pick(&each, |ty| match ty {
                Type::Array(element, own) if own == len => Some(&**element),
                _ => None,
            });
            Some(types(&elements?)?.array(*len))
        }
        Type::Pointer(access, _) => {
            let pointees = pick(&each, |ty| match ty {
                Type::Pointer(own, pointee) if own == access => Some(&**pointee),
                _ => None,
            });
            Some(types(&pointees?)?.pointer(*access))
        }
        Type::Callback(_) => {
            let each = pick(&each, |ty| if let Type::Callback(function) = ty { Some(&**function) } else { None })?;
            Some(Type::Callback(Box::new(functions(&each)?)))
        }
        Type::Void | Type::Named(_) | Type::Borrow(..) | Type::CStr | Type::Foreign(..) => None,
    }
}

fn integers(each: &PerTarget<'_, Scalar>) -> Option<Scalar> {
    let sign = common(each.iter().map(|(_, scalar)| scalar.sign()))??;
    let (target, first) = each.first()?;
    let candidates = [Scalar::Fixed(sign, target.size_of(*first)?), Scalar::Size(sign), Scalar::CLong(sign)];
    candidates.into_iter().find(|candidate| {
        each.iter()
            .all(|(target, own)| target.size_of(*own).is_some_and(|size| target.size_of(*candidate) == Some(size)))
    })
}

fn functions<'a>(each: &PerTarget<'a, &'a Function>) -> Option<Function> {
    let mut where_it_matters = each.iter().filter(|(target, _)| target.has_stdcall()).map(|(_, it)| it.abi).peekable();
    let abi = if where_it_matters.peek().is_some() { common(where_it_matters)? } else { Abi::C };
    let count = common(each.iter().map(|(_, function)| function.parameters.len()))?;
    let parameters = (0..count).map(|index| types(&pick(each, |function| Some(&function.parameters[index]))?));
    let output = types(&pick(each, |function| Some(&function.output))?)?;
    Some(Function { abi, parameters: parameters.collect::<Option<_>>()?, output })
}
