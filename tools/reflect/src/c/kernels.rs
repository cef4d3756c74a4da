//! Tells which functions are kernels, from the compiler's intermediate form, and finds one by its name.

use std::collections::{HashMap, HashSet};

use super::declarations::KERNEL_SECTION;
use super::model::{Declares, Kernel, Kind, Space, TypeId, Unit};
use super::probe::PREFIX;
use crate::names::nearest_advice;

/// The question that instantiates a template. It shows which function the name means.
pub(super) fn instantiate(index: usize, name: &str) -> String {
    format!("void *{PREFIX}kernel{index} = (void *)&{name};")
}

/// Keeps the functions of `unit` that are kernels, and gives them their address spaces and the names that were asked for.
pub(super) fn keep_kernels(unit: &mut Unit, ir: &str, instances: &[&str]) {
    let (mut definitions, mut nodes, mut aliases) = (HashMap::new(), HashMap::new(), Vec::new());
    for line in ir.lines() {
        if line.starts_with("define ") && (line.contains(KERNEL_SECTION) || line.contains("!kernel_arg_addr_space")) {
            let node = |key: &str| line.split_once(key).and_then(|(_, rest)| rest.split(' ').next());
            definitions.insert(symbol(line), ["!kernel_arg_addr_space ", "!kernel_arg_type_qual "].map(node));
        } else if let Some((node, list)) = line.split_once(" = !{") {
            nodes.insert(node, list.trim_end_matches('}'));
        } else if let Some((index, value)) =
            line.strip_prefix(&format!("@{PREFIX}kernel")).and_then(|it| it.split_once(" = "))
        {
            aliases.extend(index.parse().ok().and_then(|index: usize| Some((symbol(value), *instances.get(index)?))));
        }
    }
    let mut kernels = std::mem::take(&mut unit.kernels);
    kernels.retain_mut(|kernel| {
        let Some(lists) = definitions.remove(&*kernel.symbol) else { return false };
        let [spaces, qualifiers] =
            lists.map(|node| node.and_then(|node| nodes.get(node)).into_iter().flat_map(|list| list.split(", ")));
        for (parameter, (space, qualifiers)) in kernel.parameters.iter_mut().zip(spaces.zip(qualifiers)) {
            // These are SPIR's numbers.
            parameter.space = match space {
                _ if qualifiers.contains("pipe") || is_opaque(unit, parameter.ty) => Space::Opaque,
                "i32 1" | "i32 2" => Space::Global,
                "i32 3" => Space::Local,
                _ => Space::Private,
            };
        }
        kernel.aliases =
            aliases.iter().filter(|(symbol, _)| *symbol == kernel.symbol).map(|(_, name)| (*name).into()).collect();
        true
    });
    kernels.sort_by(|first, second| (&first.location, &first.name).cmp(&(&second.location, &second.name)));
    unit.kernels = kernels;
}

/// clang describes an image, a sampler and a queue as a pointer to a struct of its own.
fn is_opaque(unit: &Unit, id: TypeId) -> bool {
    let Kind::Pointer(target) = unit.kind(id) else { return false };
    matches!(unit[*target].kind, Kind::Incomplete)
        && unit[*target].name.as_deref().is_some_and(|name| name.starts_with("opencl_"))
}

/// The types of the parameters, and all that those refer to.
pub(super) fn needed_types(unit: &Unit) -> HashSet<TypeId> {
    let mut pending = Vec::from_iter(unit.kernels.iter().flat_map(|kernel| &kernel.parameters).map(|it| it.ty));
    let mut needed = HashSet::new();
    while let Some(id) = pending.pop() {
        match &unit[id].kind {
            _ if !needed.insert(id) => {}
            Kind::Typedef(inner) | Kind::Const(inner) | Kind::Qualified(inner) | Kind::Pointer(inner) => {
                pending.push(*inner)
            }
            Kind::Array { element, .. } | Kind::Vector { element, .. } => pending.push(*element),
            Kind::Function(signature) => pending.extend(signature.parameters.iter().chain([&signature.result])),
            Kind::Record(record) => pending.extend(record.members.iter().map(|member| member.ty)),
            _ => {}
        }
    }
    needed
}

/// The first global name in a line.
fn symbol(line: &str) -> &str {
    let rest = line.split_once('@').map_or("", |(_, rest)| rest);
    match rest.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => rest.split(['(', ' ', ',', ')']).next(),
    }
    .unwrap_or_default()
}

impl Kernel {
    /// The name by which a driver finds it. Only NVIDIA's compiler knows that of one in a namespace without a name, or
    /// with a type of Thrust's, whose namespace is named after the architectures.
    pub fn driver_name(&self) -> Option<String> {
        if self.symbol.contains("_GLOBAL__N")
            || self.symbol.starts_with("_Z") && self.symbol.contains("0_SM_")
            || self.symbol.starts_with('?')
        {
            return None;
        }
        // clang marks a `static` function with an `L`, and NVIDIA's compiler does not.
        let own = self.name.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or_default();
        let own = format!("{}{own}", own.len());
        Some(self.symbol.replacen(&format!("L{own}"), &own, usize::from(self.is_static)))
    }

    /// Whether a `c_name` means it.
    pub fn is_named(&self, name: &str) -> bool {
        let name = name.trim_start_matches("::");
        self.name == name || self.aliases.iter().any(|alias| alias == name) || self.unique_name() == name
    }

    /// A name that no other kernel has.
    pub fn unique_name(&self) -> String {
        self.driver_name().unwrap_or_else(|| self.symbol.clone())
    }
}

impl Unit {
    /// The one kernel of this name, or of this name for a driver.
    ///
    /// # Errors
    ///
    /// With a clause that says why there is none, and what to do.
    pub fn kernel(&self, name: &str) -> Result<&Kernel, String> {
        let found = Vec::from_iter(self.kernels.iter().filter(|kernel| kernel.is_named(name)));
        let general = name.split('<').next().unwrap_or_default().trim();
        let is_kernel = |declares| matches!(declares, Declares::Kernel | Declares::KernelTemplate);
        // The one that was left out may be an overload, or the specialisation that is meant.
        if let Some(omitted) = self.omitted.iter().find(|it| it.name == general && is_kernel(it.declares))
            && !matches!(found[..], [kernel] if kernel.unique_name() == name)
        {
            return Err(omitted.reason.clone());
        }
        Err(match found[..] {
            [kernel] => return Ok(kernel),
            [_, _, ..] => {
                let choices =
                    found.iter().map(|kernel| format!("`{}` for `{}`", kernel.unique_name(), self.signature(kernel)));
                format!(
                    "it is overloaded: choose one by its name for the driver, {}",
                    Vec::from_iter(choices).join(" or ")
                )
            }
            [] if self.kernel_templates.contains(general) => {
                format!("it is a template: name one instance with all its arguments, as in `{general}<float, 4>`")
            }
            [] => {
                let names =
                    self.kernels.iter().map(|kernel| &*kernel.name).chain(self.kernel_templates.iter().map(|it| &**it));
                format!("no kernel of that name has its body there: {}", nearest_advice(general, names))
            }
        })
    }

    /// As in `saxpy(int, float*)`.
    pub fn signature(&self, kernel: &Kernel) -> String {
        format!(
            "{}({})",
            kernel.name,
            Vec::from_iter(kernel.parameters.iter().map(|it| self.spell_parameter(it))).join(", ")
        )
    }
}
