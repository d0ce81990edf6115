//! Encoding the modules of a split.

use super::{MAIN, Plan, links::Target};
use anyhow::Result;
use std::ops::Range;
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType,
    ExportKind, ExportSection, Function, FunctionSection, ImportSection, Module, RawSection,
    RefType, SectionId, TableSection, TableType,
    reencode::{Reencode, RoundtripReencoder},
};

/// A new segment takes more bytes than a gap this short.
const SHORT_GAP: usize = 8;

impl Plan<'_> {
    pub(super) fn write_main(&self) -> Result<Vec<u8>> {
        const FUNCTIONS: u8 = SectionId::Function as u8;
        const TABLES: u8 = SectionId::Table as u8;
        const EXPORTS: u8 = SectionId::Export as u8;
        const ELEMENTS: u8 = SectionId::Element as u8;
        const CODE: u8 = SectionId::Code as u8;
        const DATA: u8 = SectionId::Data as u8;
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
                ELEMENTS => out.section(&self.elements(MAIN)),
                CODE => out.section(&code),
                DATA => out.section(&self.data(MAIN)),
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
        let mut imports = ImportSection::new();
        for (kind, index, entity) in self.state()? {
            imports.import("main", &shared_name(kind, index), entity);
        }
        let (functions, code) = self.functions(part);
        out.section(&imports).section(&functions).section(&self.elements(part));
        out.section(&code).section(&self.data(part));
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

    /// The main module has all that is not a constant, and each module has its own constants.
    fn data(&self, part: usize) -> DataSection {
        let mut data = DataSection::new();
        for segment in &self.module.segments {
            let (whole, mut pieces) = (segment.addresses(), Vec::new());
            let mut end = whole.start;
            for (index, (range, _)) in self.links.constants.iter().enumerate() {
                if whole.contains(&range.start) {
                    pieces.extend((part == MAIN).then_some(end..range.start));
                    let is_own = self.targets[part].contains(&Target::Constant(index));
                    pieces.extend(is_own.then(|| range.clone()));
                    end = range.end;
                }
            }
            pieces.extend((part == MAIN).then_some(end..whole.end));
            let bytes =
                |it: &Range<usize>| &segment.bytes[it.start - whole.start..it.end - whole.start];
            // Memory starts as zeros.
            pieces.retain(|piece| bytes(piece).iter().any(|&byte| byte != 0));
            for run in pieces.chunk_by(|a, b| b.start - a.end <= SHORT_GAP) {
                let run = run[0].start..run[run.len() - 1].end;
                data.active(
                    0,
                    &ConstExpr::i32_const(run.start as i32),
                    bytes(&run).iter().copied(),
                );
            }
        }
        data
    }

    /// Its slots of the table of functions, and of the bridge.
    fn elements(&self, part: usize) -> ElementSection {
        let mut elements = ElementSection::new();
        let slots = self.targets[part].iter();
        let slots = slots.filter_map(|it| Some((it.slot()?, it.function(&self.module)? as u32)));
        for run in Vec::from_iter(slots).chunk_by(|a, b| a.0 + 1 == b.0) {
            let functions = Elements::Functions(run.iter().map(|it| it.1).collect());
            elements.active(None, &ConstExpr::i32_const(run[0].0 as i32), functions);
        }
        let first = self.bridge.partition_point(|&(home, _)| home < part);
        let own = self.bridge[first..].iter().take_while(|&&(home, _)| home == part);
        let own: Vec<_> = own.map(|&(_, function)| function as u32).collect();
        let offset = ConstExpr::i32_const(first as i32);
        elements.active(Some(self.bridge_table()), &offset, Elements::Functions(own.into()));
        elements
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
