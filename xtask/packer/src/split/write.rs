//! Encoding the modules of a split.

use super::{MAIN, Plan};
use anyhow::Result;
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, Function, FunctionSection, ImportSection, Module, RawSection, RefType,
    SectionId, TableSection, TableType,
    reencode::{Reencode, RoundtripReencoder},
};
use wasmparser::{BinaryReader, ElementSectionReader};

impl Plan<'_> {
    pub(super) fn write_main(&self) -> Result<Vec<u8>> {
        const FUNCTIONS: u8 = SectionId::Function as u8;
        const TABLES: u8 = SectionId::Table as u8;
        const EXPORTS: u8 = SectionId::Export as u8;
        const ELEMENTS: u8 = SectionId::Element as u8;
        const CODE: u8 = SectionId::Code as u8;
        let (functions, code) = self.functions(MAIN);
        let mut out = Module::new();
        for &(id, data) in &self.module.sections {
            match id {
                FUNCTIONS => out.section(&functions),
                TABLES => {
                    let mut tables = TableSection::new();
                    for table in self.tables()? {
                        tables.table(table);
                    }
                    out.section(&tables)
                }
                EXPORTS => out.section(&self.exports()?),
                ELEMENTS => {
                    let mut elements = ElementSection::new();
                    let original = ElementSectionReader::new(BinaryReader::new(data, 0))?;
                    RoundtripReencoder.parse_element_section(&mut elements, original)?;
                    self.fill_bridge(MAIN, &mut elements);
                    out.section(&elements)
                }
                CODE => out.section(&code),
                _ => out.section(&RawSection { id, data }),
            };
        }
        Ok(out.finish())
    }

    /// It imports the main module's state, and has stubs in place of the imported functions.
    pub(super) fn write_side(&self, part: usize) -> Result<Vec<u8>> {
        let mut out = Module::new();
        for &(id, data) in self.module.sections.iter().filter(|it| it.0 == SectionId::Type as u8) {
            out.section(&RawSection { id, data });
        }
        let (mut imports, mut elements) = (ImportSection::new(), ElementSection::new());
        for (kind, index, entity) in self.state()? {
            imports.import("main", &shared_name(kind, index), entity);
        }
        self.fill_bridge(part, &mut elements);
        let (functions, code) = self.functions(part);
        out.section(&imports).section(&functions).section(&elements).section(&code);
        Ok(out.finish())
    }

    fn bridge_table(&self) -> u32 {
        self.module.tables.len() as u32
    }

    fn tables(&self) -> Result<Vec<TableType>> {
        let own = self.module.tables.iter().map(|&table| Ok(RoundtripReencoder.table_type(table)?));
        let bridge = TableType {
            element_type: RefType::FUNCREF,
            minimum: self.bridge.len() as u64,
            maximum: None,
            table64: false,
            shared: false,
        };
        own.chain([Ok(bridge)]).collect()
    }

    /// Every table, memory and global.
    fn state(&self) -> Result<Vec<(ExportKind, u32, EntityType)>> {
        let mut state = Vec::new();
        for (index, table) in (0..).zip(self.tables()?) {
            state.push((ExportKind::Table, index, table.into()));
        }
        for (index, &memory) in (0..).zip(&self.module.memories) {
            state.push((ExportKind::Memory, index, RoundtripReencoder.memory_type(memory)?.into()));
        }
        for (index, &global) in (0..).zip(&self.module.globals) {
            state.push((ExportKind::Global, index, RoundtripReencoder.global_type(global)?.into()));
        }
        Ok(state)
    }

    fn exports(&self) -> Result<ExportSection> {
        let mut exports = ExportSection::new();
        for &export in &self.module.exports {
            RoundtripReencoder.parse_export(&mut exports, export)?;
        }
        for (kind, index, _) in self.state()? {
            exports.export(&shared_name(kind, index), kind, index);
        }
        Ok(exports)
    }

    fn fill_bridge(&self, part: usize, elements: &mut ElementSection) {
        let first = self.bridge.partition_point(|&(home, _)| home < part);
        let own = self.bridge[first..].iter().take_while(|&&(home, _)| home == part);
        let own: Vec<_> = own.map(|&(_, function)| function as u32).collect();
        let offset = ConstExpr::i32_const(first as i32);
        elements.active(Some(self.bridge_table()), &offset, Elements::Functions(own.into()));
    }

    fn functions(&self, part: usize) -> (FunctionSection, CodeSection) {
        let (mut types, mut code) = (FunctionSection::new(), CodeSection::new());
        // All alike, so that they compress to nothing.
        let mut placeholder = Function::new([]);
        placeholder.instructions().unreachable().end();
        for (index, function) in self.module.functions.iter().enumerate() {
            let (type_index, _) = match function.body {
                None if part == MAIN => continue,
                Some(body) if self.homes[index] == part => (function.type_index, code.raw(body)),
                _ if self.stubs[part].contains(&index) => {
                    (function.type_index, code.function(&self.stub(index)))
                }
                _ => (0, code.function(&placeholder)),
            };
            types.function(type_index);
        }
        (types, code)
    }

    fn stub(&self, function: usize) -> Function {
        let (home, bridge) = (self.homes[function], self.bridge_table());
        let slot = self.bridge.partition_point(|&it| it < (home, function)) as i32;
        let type_index = self.module.functions[function].type_index;
        let mut stub = Function::new([]);
        let mut code = stub.instructions();
        if home != MAIN {
            // Linking fills all of a module's slots, so the first can stand for them.
            let first = self.bridge.partition_point(|&(other, _)| other < home) as i32;
            code.i32_const(first).table_get(bridge).ref_is_null().if_(BlockType::Empty);
            code.i32_const(home as i32).call(self.hook as u32).end();
        }
        for parameter in 0..self.module.parameter_counts[type_index as usize] {
            code.local_get(parameter);
        }
        code.i32_const(slot).call_indirect(bridge, type_index).end();
        stub
    }
}

fn shared_name(kind: ExportKind, index: u32) -> String {
    format!("{kind:?}{index}")
}
