//! Reads constants, overrides and workgroup sizes. naga evaluates every expression.

use naga::{Expression, Handle, Literal, Module, TypeInner};

use super::compile::{number, parse};
use super::conditions::Conditions;
use super::file::Declaration;
use super::index::{ItemKind, Test};
use super::program::{Probe, Program};
use super::reach::Reached;
use super::snippet::{OverrideUse, unique_name};
use super::survey::Survey;
use super::tokens::UnsetFlag;
use super::{reach, syntax};
use crate::names::nearest_advice;
use crate::shader::error::{Error, ErrorKind};
use crate::shader::not_found::no_workgroups;
use crate::shader::options::Define;
use crate::shader::values::{Constant, Override, Scalar, Value};

const WIDE_TYPES: [&str; 8] =
    ["i64", "f64", "vec2<i64>", "vec2<f64>", "vec3<i64>", "vec3<f64>", "vec4<i64>", "vec4<f64>"];

/// The constant of this name, or the value of a `#define`.
pub(super) fn constant(survey: &Survey<'_>, name: &str) -> Result<Value, Error> {
    let context = survey.scope.context();
    let refusal = |message: String| Error::new(ErrorKind::NotFound, message).in_file(context.root.path.as_deref());
    let Some(declaration) = survey.find(name)? else {
        let (conditions, end) = (Conditions::new(context, &context.root), context.root.index.text.len());
        let is_macro = !context.macro_sources(&context.root, end, name).1.is_empty();
        return match is_macro.then(|| conditions.define(name, end, Test::True)).transpose()?.flatten() {
            Some(Define::Number(number)) => Ok(Value::Scalar(Scalar::Integer(number.into(), None))),
            Some(Define::Flag(is_on)) => Ok(Value::Scalar(Scalar::Bool(is_on))),
            None => {
                let known = survey.names(ItemKind::Const);
                let advice = nearest_advice(name, known.iter().map(String::as_str));
                Err(refusal(format!("the shader has no constant named `{name}`: {advice}")))
            }
        };
    };
    match declaration.item().kind {
        ItemKind::Const => value_of(survey, &declaration)?.ok_or_else(|| {
            refusal(format!("`{name}` is no number, `bool` or vector: declare the part that you need as a constant"))
        }),
        ItemKind::Override => Err(refusal(format!(
            "`{name}` is an override, whose value each pipeline chooses: set it from a struct with `overrides`"
        ))),
        _ => Err(refusal(format!("`{name}` is not a `const`"))),
    }
}

pub(super) fn constants(survey: &Survey<'_>, prefix: &str) -> Result<Vec<Constant>, Error> {
    survey.check_nothing_is_hidden()?;
    let mut constants: Vec<Constant> = Vec::new();
    for declaration in survey.declarations(|kind| kind == ItemKind::Const) {
        let name = &declaration.item().name;
        if name.starts_with(prefix) && constants.iter().all(|earlier| earlier.name != *name) {
            let value = survey.find(name).and_then(|found| value_of(survey, &found.unwrap_or(declaration.clone())));
            constants.push(Constant { name: name.clone(), value });
        }
    }
    Ok(constants)
}

/// `None` for a matrix, an array or a struct.
fn value_of(survey: &Survey<'_>, constant: &Declaration) -> Result<Option<Value>, Error> {
    let evaluate = |annotation: &str, is_abstract| {
        let mut program = Program::new(survey.scope);
        let probe = program.add_constant(constant, annotation)?;
        let module = parse(&program)?;
        Ok::<_, Error>(probed(&module, &probe).map(|constant| value(&module, constant, is_abstract)))
    };
    // naga drops an abstract constant. The first of these types that takes it has the same value.
    let as_wide = || WIDE_TYPES.into_iter().find_map(|ty| evaluate(&format!(": {ty}"), true).ok().flatten());
    Ok(evaluate("", false)?.or_else(as_wide).flatten())
}

fn probed<'m>(module: &'m Module, probe: &Probe) -> Option<&'m naga::Constant> {
    module.constants.iter().map(|(_, constant)| constant).find(|constant| constant.name.as_ref() == Some(&probe.0))
}

fn value(module: &Module, constant: &naga::Constant, is_abstract: bool) -> Option<Value> {
    let mut scalars = literals(module, constant.init)?.into_iter().map(|literal| scalar(literal, is_abstract));
    match module.types[constant.ty].inner {
        TypeInner::Scalar(_) => scalars.next().map(Value::Scalar),
        TypeInner::Vector { .. } => Some(Value::Vector(scalars.collect())),
        _ => None,
    }
}

/// The numbers of a scalar or a vector that naga has evaluated.
fn literals(module: &Module, expression: Handle<Expression>) -> Option<Vec<Literal>> {
    let is_small = |ty| matches!(module.types[ty].inner, TypeInner::Scalar(_) | TypeInner::Vector { .. });
    match module.global_expressions[expression] {
        Expression::Literal(literal) => Some(vec![literal]),
        Expression::Constant(other) => literals(module, module.constants[other].init),
        Expression::Splat { size, value } => Some(literals(module, value)?.repeat(size as usize)),
        Expression::ZeroValue(ty) => {
            let (size, scalar) = module.types[ty].inner.vector_size_and_scalar()?;
            Some(vec![Literal::zero(scalar)?; size.map_or(1, |size| size as usize)])
        }
        Expression::Compose { ty, ref components } if is_small(ty) => {
            let parts: Option<Vec<_>> = components.iter().map(|part| literals(module, *part)).collect();
            Some(parts?.concat())
        }
        _ => None,
    }
}

fn scalar(literal: Literal, is_abstract: bool) -> Scalar {
    let ty = number(literal.scalar()).filter(|_| !is_abstract);
    match literal {
        Literal::Bool(value) => Scalar::Bool(value),
        Literal::F16(value) => Scalar::Half(value.to_bits(), value.into()),
        Literal::F32(value) => Scalar::Float(value.into(), ty),
        Literal::F64(value) | Literal::AbstractFloat(value) => Scalar::Float(value, ty),
        Literal::I16(value) => Scalar::Integer(value.into(), ty),
        Literal::U16(value) => Scalar::Integer(value.into(), ty),
        Literal::I32(value) => Scalar::Integer(value.into(), ty),
        Literal::U32(value) => Scalar::Integer(value.into(), ty),
        Literal::I64(value) | Literal::AbstractInt(value) => Scalar::Integer(value.into(), ty),
        Literal::U64(value) => Scalar::Integer(value.into(), ty),
    }
}

pub(super) fn overrides(survey: &Survey<'_>) -> Result<Vec<Override>, Error> {
    survey.check_nothing_is_hidden()?;
    let (context, mut declarations) = (survey.scope.context(), survey.declarations(|kind| kind == ItemKind::Override));
    // An imported function brings the overrides that it uses.
    let used = Reached::new(survey, None)?.named.into_keys().filter(|it| it.item().kind == ItemKind::Override);
    let mut imported = Vec::from_iter(used.filter(|it| !declarations.contains(it)));
    imported.sort_by_key(|it| (it.file.path.clone(), it.id));
    declarations.extend(imported);
    let mut program = Program::with_overrides(survey.scope, OverrideUse::Declared);
    for declaration in &declarations {
        Conditions::new(context, &declaration.file).hold(&declaration.item().guards)?;
        program.add_declaration(declaration)?;
    }
    let module = parse(&program)?;
    let read = |declaration: &Declaration| {
        let name = Some(unique_name(declaration));
        let (_, found) = module.overrides.iter().find(|(_, other)| other.name == name)?;
        Some(Override {
            name: declaration.item().name.clone(),
            id: found.id.map(u32::from),
            number: module.types[found.ty].inner.scalar().and_then(number),
            has_default: found.init.is_some(),
            is_imported: !survey.owns(&declaration.file),
        })
    };
    let lost = |declaration: &Declaration| declaration.error(ErrorKind::Syntax, "naga does not read this override");
    declarations.iter().map(|declaration| read(declaration).ok_or_else(|| lost(declaration))).collect()
}

pub(super) fn workgroup_size(survey: &Survey<'_>, name: &str) -> Result<[u32; 3], Error> {
    let context = survey.scope.context();
    let attribute_of = |function: &Declaration, unset| {
        let attributes = syntax::attributes(context, function, unset)?;
        Ok::<_, Error>(attributes.into_iter().find(|attribute| attribute.name.text == "workgroup_size"))
    };
    let function = survey.find(name)?.filter(|found| found.item().kind.is_function());
    let attribute = function.as_ref().map(|function| attribute_of(function, UnsetFlag::Fail)).transpose()?.flatten();
    let Some((function, attribute)) = function.zip(attribute) else {
        let mut others = reach::entry_points(survey)?;
        others.retain(|entry| matches!(attribute_of(&entry.function, UnsetFlag::Include), Ok(Some(_))));
        let names = reach::names(&others);
        return Err(no_workgroups(name, names.iter().map(String::as_str)).in_file(context.root.path.as_deref()));
    };
    let mut program = Program::with_overrides(survey.scope, OverrideUse::Defined);
    program.add_list(&function.file, &attribute)?;
    let module = parse(&program)?;

    let list = module.global_variables.iter().find_map(|(_, probe)| probe.init);
    let parts = match list.map(|list| &module.global_expressions[list]) {
        Some(Expression::Compose { components, .. }) if components.len() <= 3 => &components[..],
        _ => &[],
    };
    let mut size = [u32::from(!parts.is_empty()); 3];
    for (slot, part) in size.iter_mut().zip(parts) {
        *slot = match literals(&module, *part).unwrap_or_default()[..] {
            [Literal::U32(len)] => len,
            [Literal::I32(len)] => len.try_into().unwrap_or(0),
            _ => 0,
        };
    }
    if size.contains(&0) {
        let message = "a workgroup size is one to three positive integers";
        return Err(function.file.error(ErrorKind::Syntax, attribute.name.range.start, message));
    }
    Ok(size)
}
