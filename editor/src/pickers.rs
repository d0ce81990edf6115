//! Inspector drop-downs for sprites, clips, sounds, generators and ingredients, filled with what exists.

use crate::{
    open_room, project,
    viewport::{Swatches, Viewport},
    widgets::Widget,
};
use fyrox::{
    core::{futures::executor::block_on, parking_lot::Mutex, reflect::FieldValue},
    graph::SceneGraph,
    gui::{
        BuildContext, Thickness, UserInterface,
        dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
        inspector::{
            FieldAction, InspectorError, PropertyChanged,
            editors::{
                PropertyEditorBuildContext, PropertyEditorDefinition,
                PropertyEditorDefinitionContainer, PropertyEditorInstance,
                PropertyEditorMessageContext, PropertyEditorTranslationContext,
                inherit::InheritablePropertyEditorDefinition,
            },
        },
        message::{MessageDirection, UiMessage},
        utils::make_dropdown_list_option,
        widget::WidgetBuilder,
    },
    resource::model::Model,
    scene::{animation::AnimationPlayer, graph::Graph},
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use matchy_atlas::{ATLAS_FOLDER, Atlas, BAKED_SOUNDS, INDEX_FILE};
use matchy_cafe_rules::Ingredient;
use matchy_cat::{
    content::{GENERATORS, SOUNDS},
    scripts::{Cat, ClipName, GeneratorId, IngredientId, SoundName},
};
use matchy_rules::Generator;
use matchy_sprites::SpriteName;
use room_tools::tables;
use std::{any::TypeId, fmt::Debug, marker::PhantomData, ops::Deref, sync::Arc};

/// Only ever added to, so that an open drop-down's positions keep their meaning. Sprites have pictures too.
#[derive(Clone, Debug, Default)]
struct Choices(Arc<Mutex<Vec<String>>>, Arc<Mutex<Option<Arc<Swatches>>>>);

impl Choices {
    fn position(&self, name: &str) -> usize {
        let mut names = self.0.lock();
        names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.into());
            names.len() - 1
        })
    }

    fn option(&self, context: &mut BuildContext, name: &str) -> Widget {
        let option =
            make_dropdown_list_option(context, if name.is_empty() { "(none)" } else { name });
        if let Some(swatch) = self.1.lock().as_ref().and_then(|it| it.build(context, name, 22.0)) {
            let words = context[option].children().first().copied();
            words.into_iter().for_each(|it| _ = context[it].set_margin(Thickness::left(28.0)));
            context.link(swatch, option);
        }
        option
    }

    fn offer(&self, names: impl IntoIterator<Item = String>) {
        for name in names {
            self.position(&name);
        }
    }
}

#[derive(Default)]
pub struct Pickers {
    sprites: Choices,
    clips: Choices,
    generators: Choices,
    ingredients: Choices,
    sounds: Choices,
}

impl Pickers {
    pub fn register(editors: &PropertyEditorDefinitionContainer) -> Self {
        let pickers = Self::default();
        for optional in [&pickers.sprites, &pickers.clips, &pickers.sounds] {
            optional.position("");
        }
        Picker::<SoundName>::register(editors, &pickers.sounds);
        Picker::<SpriteName>::register(editors, &pickers.sprites);
        Picker::<ClipName>::register(editors, &pickers.clips);
        Picker::<GeneratorId>::register(editors, &pickers.generators);
        Picker::<IngredientId>::register(editors, &pickers.ingredients);
        editors.register_inheritable_vec_collection::<ClipName>();
        editors.register_inheritable_vec_collection::<IngredientId>();
        pickers
    }

    fn offer_clips_of(&self, graph: &Graph) -> bool {
        let cats = open_room::all::<Cat>(graph);
        let players = cats.iter().filter_map(|&cat| {
            graph
                .try_get_of_type::<AnimationPlayer>(open_room::link::<Cat>(
                    graph,
                    cat,
                    "animations",
                ))
                .ok()
        });
        self.clips.offer(
            players
                .flat_map(|player| player.animations().iter().map(|clip| clip.name().to_owned())),
        );
        !cats.is_empty()
    }
}

pub fn sound_names() -> Vec<String> {
    let folders = [BAKED_SOUNDS, SOUNDS].map(|it| std::fs::read_dir(project().join(it)));
    let files = folders.into_iter().flatten().flatten().flatten();
    let names =
        files.filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(".ogg")?.to_owned()));
    std::collections::BTreeSet::from_iter(names).into_iter().collect()
}

impl EditorPlugin for Pickers {
    /// Runs just before the Inspector is rebuilt. A broken table is Check Room's to report.
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if !matches!(message, Message::DoCommand(_) | Message::ForceSync) {
            return;
        }
        let atlas: Atlas =
            tables::read(project(), &format!("{ATLAS_FOLDER}/{INDEX_FILE}")).unwrap_or_default();
        self.sprites.offer(atlas.sprites.into_keys());
        let generators: Vec<Generator> = tables::read(project(), GENERATORS).unwrap_or_default();
        self.generators.offer(generators.into_iter().map(|generator| generator.id));
        let table = format!("{}/ingredients.ron", matchy_cafe_rules::FOLDER);
        let ingredients: Vec<Ingredient> = tables::read(project(), &table).unwrap_or_default();
        self.ingredients.offer(ingredients.into_iter().map(|ingredient| ingredient.id));
        self.sounds.offer(sound_names());
        *self.sprites.1.lock() = editor.plugins.get::<Viewport>().swatches();
        // A station's own prefab has no cat in it.
        if !open_room::graph(editor).is_some_and(|graph| self.offer_clips_of(graph))
            && let Ok(cat) =
                block_on(editor.engine.resource_manager.request::<Model>("data/prefabs/cat.rgs"))
        {
            self.offer_clips_of(&cat.data_ref().get_scene().graph);
        }
    }
}

#[derive(Debug)]
struct Picker<T>(Choices, PhantomData<fn() -> T>);

trait Name:
    FieldValue
    + Clone
    + Debug
    + PartialEq
    + Send
    + Sync
    + fyrox::core::reflect::Reflect
    + Deref<Target = str>
    + for<'a> From<&'a str>
{
}

impl Name for SpriteName {}
impl Name for ClipName {}
impl Name for SoundName {}
impl Name for GeneratorId {}
impl Name for IngredientId {}

impl<T: Name> Picker<T> {
    fn register(editors: &PropertyEditorDefinitionContainer, choices: &Choices) {
        editors.insert(Self(choices.clone(), PhantomData));
        editors.insert(InheritablePropertyEditorDefinition::<T>::new());
    }

    /// Adds any choices that have appeared since a drop-down was built.
    fn top_up(&self, ui: &mut UserInterface, list: fyrox::core::pool::Handle<fyrox::gui::UiNode>) {
        let shown =
            ui.try_get_of_type::<DropdownList>(list).map_or(usize::MAX, |list| list.items.len());
        for name in self.0.0.lock().iter().skip(shown) {
            let item = self.0.option(&mut ui.build_ctx(), name);
            ui.send(list, DropdownListMessage::AddItem(item));
        }
    }
}

impl<T: Name> PropertyEditorDefinition for Picker<T> {
    fn value_type_id(&self) -> TypeId {
        TypeId::of::<T>()
    }

    fn create_instance(
        &self,
        context: PropertyEditorBuildContext,
    ) -> Result<PropertyEditorInstance, InspectorError> {
        let selected = self.0.position(context.property_info.cast_value::<T>()?);
        let items =
            self.0.0.lock().iter().map(|name| self.0.option(context.build_context, name)).collect();
        let list = DropdownListBuilder::new(
            WidgetBuilder::new().with_height(24.0).with_margin(Thickness::uniform(1.0)),
        );
        Ok(PropertyEditorInstance::simple(
            list.with_items(items)
                .with_selected(selected)
                .with_close_on_selection(true)
                .build(context.build_context),
        ))
    }

    fn create_message(
        &self,
        context: PropertyEditorMessageContext,
    ) -> Result<Option<UiMessage>, InspectorError> {
        let selected = self.0.position(context.property_info.cast_value::<T>()?);
        self.top_up(context.ui, context.instance);
        Ok(Some(UiMessage::for_widget(
            context.instance,
            DropdownListMessage::Selection(Some(selected)),
        )))
    }

    fn translate_message(
        &self,
        context: PropertyEditorTranslationContext,
    ) -> Option<PropertyChanged> {
        let &DropdownListMessage::Selection(Some(index)) = context.message.data()? else {
            return None;
        };
        let name = T::from(self.0.0.lock().get(index)?);
        (context.message.direction() == MessageDirection::FromWidget).then(|| PropertyChanged {
            name: context.name.into(),
            action: FieldAction::object(name),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::{algebra::Vector2, reflect::Reflect},
        gui::{
            inspector::{InspectorContext, InspectorContextArgs},
            text::Text,
        },
        plugin::Plugin,
    };
    use fyroxed_base::plugins::inspector::editors::make_property_editors_container;
    use matchy_tests::{CAFE, FIRST_ROOM, PORCH, Project, TOAST, find};

    #[test]
    fn every_field_of_every_script_has_an_editor_and_a_tooltip() {
        let project = Project::with_porch();
        let (engine, _) =
            room_tools::headless_engine(project.root(), matchy_cat::Game::default()).unwrap();
        let editors = Arc::new(make_property_editors_container(
            Default::default(),
            engine.resource_manager.clone(),
        ));
        Pickers::register(&editors);
        matchy_cat::Game::default().register_property_editors(editors.clone());
        let graphs =
            [FIRST_ROOM, matchy_cat::content::OVERLAY, "data/prefabs/cat.rgs", CAFE, TOAST, PORCH]
                .map(|file| project.scene(file).graph);
        let (graph, nodes) = (&graphs[0], graphs.iter().flat_map(|graph| graph.linear_iter()));
        let scripts: Vec<_> = nodes.flat_map(|node| node.scripts()).collect();
        let kinds: std::collections::BTreeSet<_> =
            scripts.iter().map(|script| script.id()).collect();
        assert_eq!(
            kinds.len(),
            engine.serialization_context.script_constructors.map().len(),
            "these scenes have every script"
        );

        fyrox::core::log::Log::enable_writing_to_stdout(false);
        let mut ui = UserInterface::new(Vector2::repeat(100.0));
        let picture: &dyn Reflect = &graph[find(graph, "Mat")];
        let plate = matchy_sprites::Plate::default();
        let scripts = scripts.into_iter().map(|script| script as &dyn Reflect);
        for object in scripts.chain([picture, &plate]) {
            object.fields_ref(&mut |fields| {
                for field in fields.iter().filter(|field| !["base", "widget"].contains(&field.name))
                {
                    assert!(
                        !field.doc.is_empty() && field.name != "live",
                        "{}.{}",
                        object.type_name(),
                        field.name
                    );
                }
            });
            InspectorContext::from_object(InspectorContextArgs {
                object,
                ctx: &mut ui.build_ctx(),
                definition_container: editors.clone(),
                environment: None,
                layer_index: 0,
                generate_property_string_values: false,
                filter: Default::default(),
                name_column_width: 100.0,
                base_path: String::new(),
                has_parent_object: false,
            });
        }
        let words: Vec<_> =
            ui.nodes().iter().filter_map(|node| node.cast::<Text>()).map(Text::text).collect();
        assert!(words.iter().any(|words| words == "refuse_paw"));
        // The engine has no editor for a widget's own material, whose row is hidden.
        let mut missing = words.iter().filter(|words| words.contains("Editor Is Missing"));
        assert_eq!(missing.find(|words| !words.contains("WidgetMaterial")), None);
    }
}
