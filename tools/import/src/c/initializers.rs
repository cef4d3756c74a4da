//! Asks a C++ compiler what each number of a struct is in `Struct{}`.

use std::collections::HashMap;

use native_struct_reflect::c::{Constant, Kind, Member, Number, Source, TypeId, Unit};

use crate::error::{Error, Result};

/// The most numbers of one member that are asked for.
const MAX_NUMBERS: usize = 256;

/// A struct that is written.
pub(super) struct Class {
    /// It is empty if C++ cannot name the struct.
    pub(super) spelling: String,
    /// As the Rust struct has them, with those of its bases.
    pub(super) members: Vec<Member>,
}

/// The numbers of a member at any depth, in order. It is `None` if one of them is no constant.
pub(super) type Numbers = Option<Vec<Constant>>;

pub(super) struct Initializers<'a> {
    pub(super) source: &'a Source,
    pub(super) target: Option<&'a str>,
    pub(super) unit: &'a Unit,
    pub(super) classes: &'a HashMap<TypeId, Class>,
}

/// A member of a class, in an object whose `overridden` members are given `value` in place of their initializers.
struct Question<'a> {
    class: TypeId,
    member: usize,
    overridden: Vec<usize>,
    value: &'a str,
}

impl Initializers<'_> {
    /// The numbers of each member, by its class and its index, for the classes that initialize any.
    pub(super) fn read(&self) -> Result<HashMap<(TypeId, usize), Numbers>> {
        let (classes, tests): (Vec<_>, Vec<_>) = (self.classes.iter().filter(|(_, class)| !class.spelling.is_empty()))
            .map(|(id, Class { spelling, .. })| (*id, format!("!__is_trivially_constructible({spelling})")))
            .unzip();
        let classes =
            classes.into_iter().zip(self.evaluate(&tests)?).filter(|(_, is)| *is == Some(Constant::Integer(1)));
        let members: Vec<_> =
            classes.flat_map(|(class, _)| self.indices(class).map(move |index| (class, index))).collect();
        let mut numbers = self.ask(&members, "{}", |_, _| false)?;

        // One initializer that is no constant makes the whole object none. So each is tried alone, and then all that
        // pass together. A number that changes with what stands in for the others rests on them.
        let has_none = |class| self.indices(class).all(|index| numbers[&(class, index)].is_none());
        let members: Vec<_> = members.into_iter().filter(|(class, _)| has_none(*class)).collect();
        let alone = self.ask(&members, "{}", |(_, asked), other| asked != other)?;
        let members: Vec<_> = members.into_iter().filter(|member| alone[member].is_some()).collect();
        let fails_alone = |(class, _), other| alone[&(class, other)].is_none();
        let beside_odd = self.ask(&members, "{101}", fails_alone)?;
        let beside_zeros = self.ask(&members, "{}", fails_alone)?.into_iter();
        numbers.extend(beside_zeros.filter(|(member, own)| beside_odd[member].is_none() || beside_odd[member] == *own));
        Ok(numbers)
    }

    fn indices(&self, class: TypeId) -> std::ops::Range<usize> {
        0..self.classes[&class].members.len()
    }

    fn ask(
        &self,
        members: &[(TypeId, usize)],
        value: &str,
        is_overridden: impl Fn((TypeId, usize), usize) -> bool,
    ) -> Result<HashMap<(TypeId, usize), Numbers>> {
        let question = |&(class, member): &(TypeId, usize)| {
            let overridden = self.indices(class).filter(|other| is_overridden((class, member), *other)).collect();
            self.expressions(&Question { class, member, overridden, value })
        };
        let questions: Vec<_> = members.iter().map(question).collect();
        let mut answers = self.evaluate(&Vec::from_iter(questions.iter().flatten().flatten().cloned()))?.into_iter();
        let numbers = questions.iter().map(|question| {
            let own = Vec::from_iter(answers.by_ref().take(question.as_ref()?.len()));
            own.into_iter().collect()
        });
        Ok(members.iter().copied().zip(numbers).collect())
    }

    fn expressions(&self, Question { class, member, overridden, value }: &Question<'_>) -> Option<Vec<String>> {
        let Class { spelling, members } = &self.classes[class];
        let designators = overridden.iter().map(|other| &members[*other]).filter_map(|other| {
            let value = match self.unit.kind(other.ty) {
                Kind::Number(Number::Bool) if *value != "{}" => "{true}",
                Kind::Number(_) => value,
                _ => "{}",
            };
            Some(format!(".{} = {value}, ", other.name.as_ref()?))
        });
        let object = format!("{spelling}{{ {} }}", String::from_iter(designators));
        let mut expressions = Vec::new();
        self.add_member(&object, &members[*member], &mut expressions).map(|()| expressions)
    }

    fn add_member(&self, object: &str, member: &Member, expressions: &mut Vec<String>) -> Option<()> {
        self.add_numbers(format!("{object}.{}", member.name.as_ref()?), member.ty, expressions)
    }

    fn add_numbers(&self, place: String, ty: TypeId, expressions: &mut Vec<String>) -> Option<()> {
        match self.unit.kind(ty) {
            Kind::Number(_) | Kind::Enum(_) => expressions.push(place),
            // Only a null pointer has a number.
            Kind::Pointer(_) => expressions.push(format!("1 / !{place} - 1")),
            Kind::Array { element, len } => {
                (0..*len).try_for_each(|index| self.add_numbers(format!("{place}[{index}]"), *element, expressions))?;
            }
            _ => {
                let members = &self.classes.get(&self.unit.resolve(ty))?.members;
                members.iter().try_for_each(|member| self.add_member(&place, member, expressions))?;
            }
        }
        (expressions.len() <= MAX_NUMBERS).then_some(())
    }

    fn evaluate(&self, expressions: &[String]) -> Result<Vec<Option<Constant>>> {
        if expressions.is_empty() {
            return Ok(Vec::new());
        }
        self.source.evaluate(self.target, &Vec::from_iter(expressions.iter().map(String::as_str))).map_err(Error::new)
    }
}
