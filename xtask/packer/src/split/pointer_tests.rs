//! Splitting a small program that has the linker's record of its pointers.

use super::*;
use wasm_encoder::{
    CodeSection, ConstExpr, CustomSection, DataSection, DataSymbolDefinition, ElementSection,
    Elements, Encode, ExportKind, ExportSection, Function, FunctionSection, LinkingSection,
    MemorySection, MemoryType, NameMap, NameSection, RefType, SymbolTable, TableSection, TableType,
    TypeSection, ValType,
};

const WIDGET: &str = "GraphNodeConstructor<Node,Ctx>::new::{{closure}}::h1";
const BUTTON: &str = "<button::Button as Reflect>::fields_ref";
/// Each with what it points at. The first two are exported, and the others are in the table.
const FUNCTIONS: [(&str, &[&str]); 7] = [
    (HOOK, &[]),
    ("run", &["greeting", "gif::decode", WIDGET]),
    ("gif::decode", &["greeting", "gif's table of methods"]),
    ("rewind", &["palette"]),
    ("on_exit", &[]),
    (WIDGET, &["button's table of methods"]),
    (BUTTON, &[]),
];
/// The last is a variable.
const DATA: [(&str, &[&str]); 6] = [
    ("greeting", &[]),
    ("gif's table of methods", &["rewind"]),
    ("palette", &[]),
    ("button's table of methods", &[BUTTON]),
    ("farewell", &[]),
    ("handlers", &["on_exit", "farewell"]),
];
const DATUM_BYTES: usize = 32;

fn program(rename: impl Fn(&str) -> &str, relocations: &[CustomSection]) -> Vec<u8> {
    let (mut types, mut signatures) = (TypeSection::new(), FunctionSection::new());
    let (mut code, mut names, mut symbols) =
        (CodeSection::new(), NameMap::new(), SymbolTable::new());
    types.ty().function([ValType::I32], []);
    for (index, (name, _)) in (0..).zip(FUNCTIONS) {
        let mut body = Function::new([]);
        (0..100).fold(&mut body.instructions(), |code, _| code.nop()).end();
        signatures.function(0);
        code.function(&body);
        names.append(index, rename(name));
        symbols.function(0, index, Some(name));
    }
    let (mut data, mut segments) = (DataSection::new(), [Vec::new(), Vec::new()]);
    for (number, (name, _)) in DATA.iter().enumerate() {
        let index = usize::from(number == DATA.len() - 1);
        let (offset, size) = (segments[index].len() as u32, DATUM_BYTES as u32);
        symbols.data(0, name, Some(DataSymbolDefinition { index: index as u32, offset, size }));
        segments[index].extend(format!("{name:DATUM_BYTES$}").bytes());
    }
    for (address, bytes) in [1024, 2048].into_iter().zip(segments) {
        data.active(0, &ConstExpr::i32_const(address), bytes);
    }
    let (mut tables, mut memories) = (TableSection::new(), MemorySection::new());
    let (mut exports, mut elements) = (ExportSection::new(), ElementSection::new());
    let (element_type, minimum, maximum) = (RefType::FUNCREF, 8, None);
    tables.table(TableType { element_type, minimum, maximum, table64: false, shared: false });
    memories.memory(MemoryType {
        minimum,
        maximum,
        memory64: false,
        shared: false,
        page_size_log2: None,
    });
    exports.export(HOOK, ExportKind::Func, 0).export("run", ExportKind::Func, 1);
    elements.active(None, &ConstExpr::i32_const(2), Elements::Functions((2..7).collect()));
    let (mut module, mut name_section) = (wasm_encoder::Module::new(), NameSection::new());
    name_section.functions(&names);
    module.section(&types).section(&signatures).section(&tables).section(&memories);
    module.section(&exports).section(&elements).section(&code).section(&data);
    module.section(&name_section).section(LinkingSection::new().symbol_table(&symbols));
    relocations.iter().for_each(|section| _ = module.section(section));
    module.finish()
}

/// Takes the offset of each holder within its section, and what it points at.
fn relocations<'a>(
    name: &'a str,
    holders: impl Iterator<Item = (usize, &'a [&'a str])>,
) -> CustomSection<'a> {
    const SLOT: u8 = 2;
    const ADDRESS: u8 = 5;
    let entries =
        Vec::from_iter(holders.flat_map(|(at, targets)| targets.iter().map(move |it| (at, it))));
    let mut bytes = vec![0, entries.len() as u8];
    for (offset, target) in entries {
        let symbol = FUNCTIONS.iter().chain(&DATA).position(|it| it.0 == *target).unwrap();
        let is_data = symbol >= FUNCTIONS.len();
        bytes.push(if is_data { ADDRESS } else { SLOT });
        [offset, symbol].iter().chain(is_data.then_some(&0)).for_each(|it| it.encode(&mut bytes));
    }
    CustomSection { name: name.into(), data: bytes.into() }
}

fn linked() -> Vec<u8> {
    let plain = program(|name| name, &[]);
    let module = Module::read(&plain).unwrap();
    let bodies = module.functions.iter().map(|function| function.offset);
    let data = module
        .segments
        .iter()
        .flat_map(|it| (it.offset..it.offset + it.bytes.len()).step_by(DATUM_BYTES));
    let code = relocations("reloc.CODE", bodies.zip(FUNCTIONS.map(|it| it.1)));
    program(|name| name, &[code, relocations("reloc.DATA", data.zip(DATA.map(|it| it.1)))])
}

/// For the main module and the spare one: its data, and the functions whose slots it fills.
fn contents(bound: &[u8]) -> Vec<(Vec<&'static str>, Vec<&'static str>)> {
    let (linked, list) = (linked(), SpareList::parse("gif::\nbutton::").unwrap());
    let module = Module::read(bound).unwrap();
    let links = Links::read(&linked, &module).unwrap();
    let plan = Plan::new(module, links, &list).unwrap();
    let describe = |((_, wasm), targets): ((Part, Vec<u8>), &BTreeSet<Target>)| {
        let holds = |name: &&str| wasm.windows(name.len()).any(|it| it == name.as_bytes());
        let slots = targets.iter().filter_map(|it| Some(FUNCTIONS[it.slot()? as usize].0));
        (DATA.iter().map(|it| it.0).filter(holds).collect(), slots.collect())
    };
    split(bound, Some(&linked), &list)
        .unwrap()
        .into_iter()
        .zip(&plan.targets)
        .map(describe)
        .collect()
}

#[test]
fn constants_and_slots_go_with_the_only_code_that_can_point_at_them() {
    let main = (vec!["greeting", "farewell", "handlers"], vec!["gif::decode", "on_exit", WIDGET]);
    let spare = (vec![DATA[1].0, "palette", DATA[3].0], vec!["rewind", BUTTON]);
    assert_eq!(contents(&program(|name| name, &[])), [main, spare]);
}

#[test]
fn what_a_renamed_function_points_at_stays_in_the_main_module() {
    let bound = program(|name| if name == "gif::decode" { "gif::shim" } else { name }, &[]);
    assert_eq!(contents(&bound)[1], (vec![DATA[3].0], vec![BUTTON]));
}

#[test]
fn a_program_that_was_linked_without_the_record_is_refused() {
    let plain = program(|name| name, &[]);
    let error = split(&plain, Some(&plain), &SpareList::default()).unwrap_err();
    assert!(error.to_string().contains("--emit-relocs"), "{error}");
}
