//! What the split needs to know of a wasm module.

use anyhow::{Context, Result, bail};
use std::{collections::BTreeMap, ops::Range};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, Export, ExternalKind, GlobalType, KnownCustom,
    MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
};

#[derive(Default)]
pub struct Function<'a> {
    pub name: String,
    pub type_index: u32,
    /// An import has none.
    pub body: Option<&'a [u8]>,
    /// Of its body within the code section.
    pub offset: usize,
    pub callees: Vec<usize>,
}

/// Bytes that memory starts with.
pub struct Segment<'a> {
    pub address: usize,
    /// Within the data section.
    pub offset: usize,
    pub bytes: &'a [u8],
}

impl Segment<'_> {
    pub fn addresses(&self) -> Range<usize> {
        self.address..self.address + self.bytes.len()
    }
}

fn number(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        _ => bail!("it fills its memory or its table from a place that is not fixed"),
    }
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
    /// The functions that are called from outside.
    pub entries: Vec<usize>,
    /// The function in each slot of the first table. A pointer to a function is the number of its slot.
    pub slots: BTreeMap<u32, usize>,
    pub segments: Vec<Segment<'a>>,
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let (mut next_body, mut code_start) = (0, 0);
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
                        let element = element?;
                        let (
                            ElementItems::Functions(functions),
                            ElementKind::Active { table_index: None | Some(0), offset_expr },
                        ) = (element.items, element.kind)
                        else {
                            bail!("it has elements that are not functions of its first table");
                        };
                        for (slot, function) in (number(&offset_expr)?..).zip(functions) {
                            module.slots.insert(slot, function? as usize);
                        }
                    }
                }
                Payload::DataSection(segments) => {
                    let start = segments.range().start;
                    for segment in segments {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = &segment.kind else {
                            bail!("it has data that memory does not start with");
                        };
                        let (address, bytes) = (number(offset_expr)? as usize, segment.data);
                        let offset = segment.range.end - bytes.len() - start;
                        module.segments.push(Segment { address, offset, bytes });
                    }
                }
                Payload::CodeSectionStart { range, .. } => code_start = range.start,
                Payload::CodeSectionEntry(body) => {
                    let function = module.function(next_body)?;
                    next_body += 1;
                    function.body = Some(&wasm[body.range()]);
                    function.offset = body.range().start - code_start;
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
            // With its hash, as wasm-bindgen writes it.
            let name = rustc_demangle::demangle(naming.name).to_string();
            self.function(naming.index as usize)?.name = name;
        }
        Ok(())
    }

    fn function(&mut self, index: usize) -> Result<&mut Function<'a>> {
        self.functions.get_mut(index).context("it refers to a function that it does not have")
    }
}
