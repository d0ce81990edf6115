//! Makes one of the cat's reactions, from its poses to its place in a pool.

use super::{Dialog, Progress, tables::revise};
use crate::{
    open_room::{self, all, link},
    pickers::sound_names,
    project,
    stance::Stance,
    viewport::Viewport,
    widgets::{self, Widget},
};
use fyrox::{
    core::{log::Log, pool::Handle},
    graph::SceneGraph,
    gui::{Orientation, message::UiMessage, text::TextMessage, text_box::TextBox},
    scene::{
        animation::{AnimationPlayer, prelude::Animation},
        graph::Graph,
        node::Node,
    },
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandTrait},
    message::Message,
    plugins::animation::command::{AddAnimationCommand, ReplaceAnimationCommand},
    scene::commands::{ChangeSelectionCommand, GameSceneContext},
};
use matchy_cat::{COMPLETION_SIGNAL, SOUND_SIGNAL, scripts::Cat};
use matchy_clips::{Clip, ClipError, Pose, Rig, clip_file};
use room_tools::forms::{Edit, Form, Subject};

const NO_CAT: &str = "Open data/prefabs/cat.rgs first. Its clips are shared by every room.";

#[derive(Clone, Copy)]
enum Step {
    Create,
    KeyPose,
    MarkCompletion,
    AddSound,
    Preview,
    AddToPool,
}

struct Reaction {
    window: Widget,
    status: Widget,
    name: Widget,
    length: Widget,
    time: Widget,
    /// Each list with its options, and the place of the chosen one.
    sounds: (Widget, Vec<String>, usize),
    pools: (Widget, Vec<String>, usize),
    buttons: Vec<(Widget, Step)>,
}

/// Puts the posed parts back at rest, and poses them again when it is undone.
#[derive(Debug)]
struct Rest(Vec<Stance>);

impl CommandTrait for Rest {
    fn name(&mut self, _context: &dyn CommandContext) -> String {
        "Key Pose".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        self.0.iter_mut().for_each(|stance| stance.trade(graph));
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// The cat's own, and not that of a copy in a room.
fn player_in(graph: &Graph) -> Option<(Handle<Node>, &AnimationPlayer)> {
    let player = link::<Cat>(graph, *all::<Cat>(graph).first()?, "animations");
    Some((
        player,
        graph
            .try_get_of_type::<AnimationPlayer>(player)
            .ok()
            .filter(|it| it.resource().is_none())?,
    ))
}

fn explain(error: ClipError) -> String {
    error.place.map_or(error.cause.clone(), |place| format!("{place}: {}", error.cause)) + "."
}

pub fn reaction(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    open_room::graph(editor).and_then(player_in).ok_or(NO_CAT)?;
    let pools = Form::open(project(), Subject::Generators).map_err(|it| it.to_string())?.labels();
    let (ui, sounds) = (editor.engine.user_interfaces.first_mut(), sound_names());
    let context = &mut ui.build_ctx();
    let [name, length, time] = ["", "2", "1"].map(|text| widgets::field(context, text, 170.0));
    let [sound, pool] = [&sounds, &pools].map(|options| widgets::list(context, options, 0, 170.0));
    let status =
        widgets::text(context, "Name a new clip and press Create, or name one that there is.");
    // So that the buttons stay where they are, whatever it says.
    context[status].set_height(46.0);
    let (mut rows, mut buttons) = (vec![status], Vec::new());
    for (label, field, steps) in [
        ("Clip", name, &[][..]),
        ("Seconds", length, &[("Create", Step::Create), ("Preview", Step::Preview)]),
        (
            "At second",
            time,
            &[("Key Pose", Step::KeyPose), ("Mark Completion", Step::MarkCompletion)],
        ),
        ("Sound", sound, &[("Add Sound", Step::AddSound)]),
        ("Pool", pool, &[("Add to Pool", Step::AddToPool)]),
    ] {
        let cells = vec![widgets::label(context, label, 64.0), field];
        rows.push(widgets::stack(context, Orientation::Horizontal, cells));
        let row = Vec::from_iter(
            steps.iter().map(|&(words, step)| (widgets::button(context, words), step)),
        );
        rows.push(widgets::stack(
            context,
            Orientation::Horizontal,
            row.iter().map(|it| it.0).collect(),
        ));
        buttons.extend(row);
    }
    let window = widgets::open_at_side(ui, "Reaction", [275.0, 395.0], rows);
    let (sounds, pools) = ((sound, sounds, 0), (pool, pools, 0));
    Ok(Box::new(Reaction { window, status, name, length, time, sounds, pools, buttons }))
}

fn text_of(editor: &Editor, field: Widget) -> String {
    let field = editor.engine.user_interfaces.first().try_get_of_type::<TextBox>(field);
    field.map(|field| field.text().trim().into()).unwrap_or_default()
}

fn seconds_in(editor: &Editor, field: Widget) -> Result<f32, String> {
    let text = text_of(editor, field);
    text.parse().map_err(|_| format!("{text:?} is not a number of seconds, such as 1.5."))
}

/// Keys how the rig differs from its file, and returns the command that puts it back.
fn key_pose(editor: &Editor, rig: &Rig, clip: &mut Clip, time: f32) -> Result<Rest, String> {
    let saved = room_tools::saved_scene(project(), &open_room::file(editor));
    let saved = saved.map_err(|fault| fault.to_string())?.graph;
    let resting = Rig::new(&saved, player_in(&saved).ok_or(NO_CAT)?.0);
    let (pose, rest) = (Pose::of(rig), Pose::of(&resting));
    let at_rest = |name| {
        let mut stance = Stance::of(&saved, resting.part(name).ok()?)?;
        stance.node = rig.part(name).ok()?;
        Some(stance)
    };
    let stances = Vec::from_iter(pose.moved_parts(&rest).into_iter().filter_map(at_rest));
    if stances.is_empty() {
        return Err(
            "The cat stands as it was last saved. Move, turn, scale or fade a part first.".into()
        );
    }
    clip.key_pose(time, &pose, &rest).map_err(explain)?;
    Ok(Rest(stances))
}

impl Reaction {
    fn create(&self, editor: &Editor, name: &str) -> Result<String, String> {
        let graph = open_room::graph(editor).ok_or(NO_CAT)?;
        let (player, clips) = player_in(graph).ok_or(NO_CAT)?;
        clip_file("cat", name).map_err(explain)?;
        if clips.animations().iter().any(|clip| clip.name().eq_ignore_ascii_case(name)) {
            return Err(format!("The cat has a clip {name:?} already."));
        }
        let clip = Clip::still(seconds_in(editor, self.length)?);
        let clip = clip.and_then(|clip| Rig::new(graph, player).animation(name, &clip));
        // Adding a clip selects it.
        let selection = editor.scenes.current_scene_entry_ref().selection.clone();
        editor.message_sender.do_command_group(vec![
            Command::new(AddAnimationCommand::new(player, clip.map_err(explain)?)),
            Command::new(ChangeSelectionCommand::new(selection)),
        ]);
        Ok("Now pose the cat's parts in the viewport, and press Key Pose.".into())
    }

    fn clip<'a>(
        editor: &'a Editor,
        name: &str,
    ) -> Result<(Handle<Animation>, &'a Animation), String> {
        let (_, clips) = open_room::graph(editor).and_then(player_in).ok_or(NO_CAT)?;
        let found = clips.animations().find_by_name_ref(name);
        found.ok_or(format!("The cat has no clip {name:?}. Press Create to make it."))
    }

    /// Keys a pose or sets a signal.
    fn change(
        &self,
        editor: &Editor,
        name: &str,
        signal: Option<String>,
    ) -> Result<String, String> {
        let graph = open_room::graph(editor).ok_or(NO_CAT)?;
        let (animation_player, _) = player_in(graph).ok_or(NO_CAT)?;
        let ((animation_handle, old), rig) =
            (Self::clip(editor, name)?, Rig::new(graph, animation_player));
        let (mut clip, time) = (rig.clip(old).map_err(explain)?, seconds_in(editor, self.time)?);
        let (mut commands, news) = (Vec::new(), signal.clone().unwrap_or("the pose".into()));
        match signal {
            Some(signal) => clip.set_signal(time, &signal).map_err(explain)?,
            None => commands.push(Command::new(key_pose(editor, &rig, &mut clip, time)?)),
        }
        let animation = rig.animation(name, &clip).map_err(explain)?;
        commands.push(Command::new(ReplaceAnimationCommand {
            animation_player,
            animation_handle,
            animation,
        }));
        editor.message_sender.do_command_group(commands);
        Ok(format!("{name} has {news} at {time} s."))
    }

    fn take(&self, step: Step, editor: &mut Editor) -> Result<(String, Progress), String> {
        let name = text_of(editor, self.name);
        let chosen = |(_, options, place): &(_, Vec<String>, usize)| {
            options.get(*place).cloned().unwrap_or_default()
        };
        let news = match step {
            Step::Create => self.create(editor, &name)?,
            Step::KeyPose => self.change(editor, &name, None)?,
            Step::MarkCompletion => self.change(editor, &name, Some(COMPLETION_SIGNAL.into()))?,
            Step::AddSound => {
                self.change(editor, &name, Some(format!("{SOUND_SIGNAL}{}", chosen(&self.sounds))))?
            }
            Step::Preview => {
                let clip = Self::clip(editor, &name)?.1.clone();
                Viewport::play(editor, clip);
                format!("Playing {name}.")
            }
            Step::AddToPool => {
                let has_marker =
                    Self::clip(editor, &name)?.1.find_signal_by_name_ref(COMPLETION_SIGNAL);
                has_marker
                    .ok_or("Mark its completion first: the moment when the hearts are won.")?;
                let (id, path) =
                    (editor.scenes.current_scene_entry_ref().id, open_room::file(editor));
                editor.message_sender.send(Message::SaveScene { id, path });
                let mut form =
                    Form::open(project(), Subject::Generators).map_err(|it| it.to_string())?;
                form.chosen = form
                    .labels()
                    .iter()
                    .position(|it| *it == chosen(&self.pools))
                    .ok_or("That generator is gone.")?;
                let progress = revise(editor, &mut form, &Edit::AddReaction, &name)?;
                return Ok((
                    format!("{name} is saved, and in the pool of {}.", chosen(&self.pools)),
                    progress,
                ));
            }
        };
        Ok((news, Progress::Open))
    }
}

impl Dialog for Reaction {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Result<Progress, String> {
        for (list, _, chosen) in [&mut self.sounds, &mut self.pools] {
            *chosen =
                widgets::picked(message).filter(|it| it.0 == *list).map_or(*chosen, |it| it.1);
        }
        let Some(&(_, step)) = self.buttons.iter().find(|it| widgets::is_click_on(message, it.0))
        else {
            return Ok(Progress::Open);
        };
        let (news, progress) =
            self.take(step, editor).unwrap_or_else(|problem| (problem, Progress::Open));
        Log::info(format!("Reaction: {news}"));
        editor.engine.user_interfaces.first().send(self.status, TextMessage::Text(news));
        Ok(progress)
    }
}
