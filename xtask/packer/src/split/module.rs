//! What the split needs to know of a wasm module.

use anyhow::{Context, Result, bail};
use wasmparser::{
    ElementItems, Export, ExternalKind, GlobalType, KnownCustom, MemoryType, Name, Operator,
    Parser, Payload, TableType, TypeRef,
};

#[derive(Default)]
pub struct Function<'a> {
    pub name: String,
    pub type_index: u32,
    /// An import has none.
    pub body: Option<&'a [u8]>,
    pub callees: Vec<usize>,
}

impl Function<'_> {
    pub fn bytes(&self) -> usize {
        self.body.map_or(0, <[u8]>::len)
    }
}

#[derive(Default)]
pub struct Module<'a> {
    /// The id and contents of every section but the custom ones.
    pub sections: Vec<(u8, &'a [u8])>,
    /// For each type.
    pub parameter_counts: Vec<u32>,
    pub functions: Vec<Function<'a>>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<GlobalType>,
    pub exports: Vec<Export<'a>>,
    /// The functions that are called from outside, or through a pointer.
    pub entries: Vec<usize>,
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let mut next_body = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            let section = payload.as_section().filter(|&(id, _)| id != 0);
            module.sections.extend(section.map(|(id, range)| (id, &wasm[range])));
            match payload {
                Payload::TypeSection(types) => {
                    for signature in types.into_iter_err_on_gc_types() {
                        module.parameter_counts.push(signature?.params().len() as u32);
                    }
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let TypeRef::Func(type_index) = import?.ty else {
                            bail!("it imports something other than a function");
                        };
                        module.functions.push(Function { type_index, ..Function::default() });
                    }
                    next_body = module.functions.len();
                }
                Payload::FunctionSection(types) => {
                    for type_index in types {
                        let type_index = type_index?;
                        module.functions.push(Function { type_index, ..Function::default() });
                    }
                }
                Payload::TableSection(tables) => {
                    for table in tables {
                        module.tables.push(table?.ty);
                    }
                }
                Payload::MemorySection(memories) => {
                    module.memories = memories.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::GlobalSection(globals) => {
                    for global in globals {
                        module.globals.push(global?.ty);
                    }
                }
                Payload::ExportSection(exports) => {
                    module.exports = exports.into_iter().collect::<Result<_, _>>()?;
                    let functions =
                        module.exports.iter().filter(|it| it.kind == ExternalKind::Func);
                    module.entries.extend(functions.map(|export| export.index as usize));
                }
                Payload::StartSection { func, .. } => module.entries.push(func as usize),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let ElementItems::Functions(functions) = element?.items else {
                            bail!("it fills a table with something other than functions");
                        };
                        for function in functions {
                            module.entries.push(function? as usize);
                        }
                    }
                }
                Payload::CodeSectionEntry(body) => {
                    let function = module.function(next_body)?;
                    next_body += 1;
                    function.body = Some(&wasm[body.range()]);
                    for operator in body.get_operators_reader()? {
                        if let Operator::Call { function_index }
                        | Operator::ReturnCall { function_index }
                        | Operator::RefFunc { function_index } = operator?
                        {
                            function.callees.push(function_index as usize);
                        }
                    }
                }
                Payload::CustomSection(section) => {
                    if let KnownCustom::Name(names) = section.as_known() {
                        names.into_iter().try_for_each(|names| module.take_names(names?))?;
                    }
                }
                _ => {}
            }
        }
        Ok(module)
    }

    fn take_names(&mut self, names: Name) -> Result<()> {
        let Name::Function(names) = names else { return Ok(()) };
        for naming in names {
            let naming = naming?;
            let name = format!("{:#}", rustc_demangle::demangle(naming.name));
            self.function(naming.index as usize)?.name = name;
        }
        Ok(())
    }

    fn function(&mut self, index: usize) -> Result<&mut Function<'a>> {
        self.functions.get_mut(index).context("it refers to a function that it does not have")
    }
}
