use super::*;
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, ExportKind, ExportSection, Function,
    FunctionSection, NameMap, NameSection, RefType, TableSection, TableType, TypeSection,
};
use wasmparser::{Parser, Payload};

/// A program of these functions, each with the names of those that it calls. `entries` are in its
/// table. A function is long enough to be moved unless its name has "short" in it.
pub fn program(functions: &[(&str, &[&str])], entries: &[&str]) -> Vec<u8> {
    let functions = [&[(HOOK, &[][..])], functions].concat();
    let index = |name: &&str| functions.iter().position(|it| it.0 == *name).unwrap() as u32;
    let (mut types, mut signatures) = (TypeSection::new(), FunctionSection::new());
    let (mut code, mut names) = (CodeSection::new(), NameMap::new());
    types.ty().function([], []);
    types.ty().function([wasm_encoder::ValType::I32], []);
    for (name, callees) in &functions {
        let mut body = Function::new([]);
        let mut instructions = body.instructions();
        callees.iter().for_each(|callee| _ = instructions.call(index(callee)));
        (0..if name.contains("short") { 0 } else { 100 }).for_each(|_| _ = instructions.nop());
        instructions.end();
        signatures.function(u32::from(*name == HOOK));
        code.function(&body);
        names.append(index(name), &format!("{name}::h0123456789abcdef"));
    }
    let (mut tables, mut elements) = (TableSection::new(), ElementSection::new());
    let (element_type, minimum) = (RefType::FUNCREF, entries.len() as u64);
    tables.table(TableType { element_type, minimum, maximum: None, table64: false, shared: false });
    let entries = Elements::Functions(entries.iter().map(index).collect());
    elements.active(None, &ConstExpr::i32_const(0), entries);
    let (mut exports, mut name_section) = (ExportSection::new(), NameSection::new());
    exports.export(HOOK, ExportKind::Func, 0);
    name_section.functions(&names);
    let mut module = wasm_encoder::Module::new();
    module.section(&types).section(&signatures).section(&tables).section(&exports);
    module.section(&elements).section(&code).section(&name_section);
    module.finish()
}

fn body(wasm: &[u8], index: usize) -> &[u8] {
    let payloads = Parser::new(0).parse_all(wasm).map(Result::unwrap);
    let mut bodies = payloads.filter_map(|payload| match payload {
        Payload::CodeSectionEntry(body) => Some(&wasm[body.range()]),
        _ => None,
    });
    bodies.nth(index).unwrap()
}

const LIST: &str = "!matchy_\ngif::\ntext::set\n\
                    [unused]\nfbx::\n\
                    [interface]\ntext::\n<matchy_sprites::Plate as\n!text::set\n\
                    [places]\ncafe ink::\ncafe toast::Look\n!type_uuid";
const MAIN_FILE: &str = crate::PROGRAM;
const CAFE: &str = "matchy_cat::places::cafe::open";
const TOAST: &str = "<matchy_cat::places::toast::Slice as Script>::update";

/// Takes each function's name, its callees, and the module that its body must end up in. Those that
/// nothing calls are in the table.
fn assert_split(rows: &[(&str, &[&str], &str)]) {
    let functions = Vec::from_iter(rows.iter().map(|row| (row.0, row.1)));
    let names = rows.iter().map(|row| row.0);
    let entries = Vec::from_iter(names.filter(|it| !rows.iter().any(|row| row.1.contains(it))));
    let wasm = program(&functions, &entries);
    let modules = split(&wasm, None, &SpareList::parse(LIST).unwrap()).unwrap();
    for (index, (name, _, expected)) in (1..).zip(rows) {
        let holds = |(_, module): &&(Part, Vec<u8>)| body(module, index) == body(&wasm, index);
        let homes = Vec::from_iter(modules.iter().filter(holds).map(|(part, _)| part.file()));
        assert_eq!(homes, [*expected], "{name}");
    }
}

#[test]
fn listed_code_is_spare_with_whatever_only_it_calls() {
    assert_split(&[
        ("run", &["gif::decode", "sort", "gif::short", "matchy_cat::gif::show"], MAIN_FILE),
        ("gif::decode", &["inflate", "sort"], "spare-1.wasm"),
        ("inflate", &[], "spare-1.wasm"),
        ("sort", &[], MAIN_FILE),
        ("gif::short", &[], MAIN_FILE),
        ("matchy_cat::gif::show", &[], MAIN_FILE),
    ]);
}

#[test]
fn unused_code_takes_only_what_no_spare_code_calls() {
    assert_split(&[
        ("run", &["gif::decode", "fbx::load"], MAIN_FILE),
        ("gif::decode", &["inflate"], "spare-1.wasm"),
        ("fbx::load", &["inflate", "triangulate", "gif::as_texture"], "unused-1.wasm"),
        ("inflate", &[], "spare-1.wasm"),
        ("triangulate", &[], "unused-1.wasm"),
        ("gif::as_texture", &[], "unused-1.wasm"),
    ]);
}

#[test]
fn the_interface_wins_over_the_exceptions_of_spare_code_and_has_its_own() {
    assert_split(&[
        ("<matchy_sprites::Plate as Control>::draw", &["clip"], "interface.wasm"),
        ("text::measure", &["gif::decode"], "interface.wasm"),
        ("clip", &[], "interface.wasm"),
        ("gif::decode", &["clip", "text::inspect"], "spare-1.wasm"),
        ("text::set", &[], "spare-1.wasm"),
        // Only spare code calls it.
        ("text::inspect", &[], "spare-1.wasm"),
    ]);
}

#[test]
fn each_place_but_the_cats_has_a_module_with_whatever_only_it_calls() {
    assert_split(&[
        ("matchy_cat::places::care::open", &["sort", "matchy_rules::swap"], MAIN_FILE),
        ("matchy_cat::shell::enter", &[CAFE, "matchy_sprites::flatten"], MAIN_FILE),
        (CAFE, &["sort", "brew", "carry", "wrap", "inflate"], "cafe.wasm"),
        (TOAST, &["carry"], "toast.wasm"),
        ("matchy_cafe::serve", &[], "cafe.wasm"),
        ("<ink::Story as Object>::run", &[], "cafe.wasm"),
        ("matchy_toast_rules::warm", &[], "toast.wasm"),
        (
            "matchy_cat::places::toast::Look::dress",
            &["matchy_toast_rules::feel"],
            "cafe-toast.wasm",
        ),
        ("matchy_toast_rules::feel", &[], "cafe-toast.wasm"),
        ("matchy_pond_rules::ripple", &[], "pond.wasm"),
        ("text::measure", &["wrap"], "interface.wasm"),
        ("gif::decode", &["inflate"], "spare-1.wasm"),
        ("brew", &[], "cafe.wasm"),
        ("carry", &[], "cafe-toast.wasm"),
        ("wrap", &[], "interface.wasm"),
        ("inflate", &[], "interface.wasm"),
        ("sort", &[], MAIN_FILE),
        ("matchy_rules::swap", &[], MAIN_FILE),
        ("matchy_sprites::flatten", &[], MAIN_FILE),
    ]);
}

#[test]
fn a_function_or_a_type_beside_the_places_is_not_a_place() {
    assert_split(&[
        ("matchy_cat::places::all", &[], MAIN_FILE),
        ("matchy_cat::places::all::{{closure}}", &[], MAIN_FILE),
        ("matchy_cat::places::Kind::open", &[], MAIN_FILE),
    ]);
}

#[test]
fn what_runs_as_the_game_starts_stays_although_it_is_a_places() {
    assert_split(&[
        ("matchy_cat::places::cafe::register_scripts", &["add"], MAIN_FILE),
        ("add", &["matchy_cat::places::cafe::Cup::name", "gif::decode"], MAIN_FILE),
        ("matchy_cat::places::cafe::Cup::name", &[], MAIN_FILE),
        ("matchy_cat::places::cafe::Cup::type_uuid", &[], MAIN_FILE),
        ("gif::decode", &[], "spare-1.wasm"),
        (CAFE, &[], "cafe.wasm"),
    ]);
}

#[test]
fn a_mistyped_section_is_refused() {
    let error = SpareList::parse("[T; N]\n[T]\n[interfase]").err().unwrap();
    assert!(error.to_string().ends_with("unknown section, [interfase]"));
}
