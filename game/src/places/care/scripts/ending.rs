//! Celebrates a won challenge and offers another.

use super::{paw_track::show_paws, prelude::*};
use crate::{input::PointerAction, services::Services};
use fyrox::core::color::Color;
use matchy_rules::{Gift, Save, Unlock};

/// Seconds after the win. The button comes last, so that a stray tap cannot skip the party.
const MEDAL_AT: f32 = 0.3;
const GIFT_AT: f32 = 0.8;
const BUTTON_AT: f32 = 1.2;
/// Seconds that a gift from before a reload stays up, unless the player presses something first.
const REMINDER_TIME: f32 = 3.0;
/// The next gift shows only as an outline.
const OUTLINE: Color = Color::opaque(20, 12, 24);

/// The ending. A room has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9007")]
#[visit(optional)]
pub struct Ending {
    /// A picture that fades in with everything else below it. A tap anywhere on it goes again.
    pub panel: Link,
    /// Springs up first.
    pub medal: Link,
    /// Optional: a picture that springs up on the medal if there is a gift. Its first child takes
    /// the gift's icon.
    pub gift: Link,
    /// Turns slowly.
    pub rays: Link,
    /// The picture that invites the player to go again.
    pub button: Link,
    /// Optional: a picture that takes the icon of the next challenge's need.
    pub next_need: Link,
    /// Optional: a picture whose first child takes the outline of the next gift.
    pub next_gift: Link,
    /// Optional: the same, for something that has come beside the gift, such as furniture.
    pub extra: Link,
    /// Optional: a row of three pictures for the paws that a day has earned.
    pub paws: Link,
    /// Optional: a picture whose first child is a row of digits, for the album's new finds.
    pub finds: Link,
    /// Optional: a picture that invites a tap on a gift that can be worn. Its first child shows
    /// while the gift is on.
    pub wear: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// Seconds since it began to show. It is negative during a finale.
    clock: Option<f32>,
    /// Otherwise it only shows a gift, over a challenge that can be played through it.
    is_won: bool,
    has_unseen_gift: bool,
    has_gift: bool,
    /// A gift that can be worn.
    outfit: Option<Gift>,
    delay: f32,
}

impl Ending {
    /// Shows a sprite in a picture's first child, or hides the picture.
    fn fill(graph: &mut Graph, holder: Handle<Node>, sprite: Option<&String>, report: &Report) {
        plane::set_visible(graph, holder, sprite.is_some());
        if let Some(sprite) = sprite {
            let (icon, side) = (row::filling(graph, holder), nodes::size(graph, holder).min());
            nodes::fit_sprite(graph, icon, sprite, &report.content.atlas, 0.7 * side);
        }
    }

    /// `others` are the sprites of what else there is to show.
    fn wrap<'a>(
        &mut self,
        graph: &mut Graph,
        report: &Report,
        gift: Option<&'a Unlock>,
        others: &'a [String],
    ) {
        let mut sprites = gift.map(|unlock| &unlock.icon).into_iter().chain(others);
        let is_outfit = |gift: &Gift| matches!(gift, Gift::Coat(_) | Gift::Accessory(_));
        let first = sprites.next();
        (self.live.has_unseen_gift, self.live.has_gift) = (gift.is_some(), first.is_some());
        self.live.outfit =
            gift.map(|it| it.gift.clone()).filter(|it| self.wear.is_some() && is_outfit(it));
        Self::fill(graph, *self.gift, first, report);
        Self::fill(graph, *self.extra, sprites.next(), report);
    }

    fn promise(&mut self, graph: &mut Graph, report: &Report, outlook: Option<&Outlook>) {
        let day = outlook.and_then(|it| it.winnings.day.as_ref());
        Self::fill(
            graph,
            *self.next_gift,
            outlook.and_then(|it| it.winnings.next_gift.as_ref()),
            report,
        );
        nodes::edit(graph, row::filling(graph, *self.next_gift), |icon| *icon.tint = OUTLINE);
        plane::set_visible(graph, *self.paws, day.is_some());
        show_paws(graph, *self.paws, day.map_or(0, |day| day.paws), report);
        let finds = outlook.map_or(0, |it| it.finds as u32);
        plane::set_visible(graph, *self.finds, finds > 0);
        row::write_number(graph, row::filling(graph, *self.finds), finds);
        let need = outlook.and_then(|it| report.content.looks.need_icon(it.next_need));
        nodes::set_sprite(graph, *self.next_need, need.unwrap_or_default());
        self.live.delay =
            if outlook.is_some_and(|it| it.spare_turns() > 0) { FINALE_TIME } else { 0.0 };
    }

    fn show(&mut self, graph: &mut Graph, is_shown: bool) {
        self.live.clock = is_shown.then_some(-self.live.delay);
        plane::set_visible(graph, *self.panel, is_shown);
        plane::set_visible(graph, *self.button, self.live.is_won);
        nodes::set_opacity(graph, *self.panel, 0.0);
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report) {
        match &report.what {
            Change::Began(intro) => {
                self.live.is_won = false;
                self.wrap(graph, report, intro.unseen_gift.as_ref(), intro.keepsake.as_slice());
                self.promise(graph, report, None);
                // The loadout picker would cover it.
                self.show(graph, self.live.has_gift && intro.choices.is_empty());
            }
            Change::Rewarded(outlook) => {
                self.wrap(
                    graph,
                    report,
                    outlook.winnings.gift.as_ref(),
                    &outlook.winnings.novelties,
                );
                self.promise(graph, report, Some(outlook));
            }
            _ if report.challenge.phase() == Phase::Complete && !self.live.is_won => {
                self.live.is_won = true;
                self.show(graph, true);
            }
            _ => {}
        }
    }

    /// Whether a tap on the gift puts it on or takes it off.
    pub(crate) fn offers_outfit(&self) -> bool {
        self.live.is_won && self.live.outfit.is_some()
    }

    /// Whether the gift is on, and the outfit that a tap on it would make.
    fn outfit(&self, save: &Save) -> Option<(bool, Pick)> {
        let (mut coat, mut accessory) = (save.coat.clone(), save.accessory.clone());
        let (worn, id) = match self.live.outfit.as_ref()? {
            Gift::Coat(id) => (&mut coat, id),
            Gift::Accessory(id) => (&mut accessory, id),
            _ => return None,
        };
        let is_on = worn.as_ref() == Some(id);
        *worn = (!is_on).then(|| id.clone());
        Some((is_on, Pick::Outfit { coat, accessory }))
    }

    pub fn offers_another_go(&self) -> bool {
        self.live.is_won && self.live.clock.is_some_and(|clock| clock >= BUTTON_AT)
    }
}

impl ScriptTrait for Ending {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Gesture, Touch, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let graph = &mut context.scene.graph;
        let services = self.live.clock.and_then(|_| Services::of(&mut context.plugins));
        let outfit =
            services.filter(|_| self.offers_outfit()).and_then(|it| self.outfit(&it.progress.save));
        let Some(clock) = &mut self.live.clock else { return Ok(()) };
        plane::set_visible(graph, *self.wear, outfit.is_some());
        plane::set_visible(graph, row::filling(graph, *self.wear), outfit.is_some_and(|it| it.0));
        *clock += context.dt;
        nodes::set_opacity(graph, *self.panel, ease(*clock / 0.5));
        plane::set_zoom(graph, *self.medal, overshoot((*clock - MEDAL_AT) / 0.6));
        plane::set_angle(graph, *self.medal, 0.06 * (*clock * 2.0).sin() * motion.amount());
        plane::set_zoom(graph, *self.gift, overshoot((*clock - GIFT_AT) / 0.5));
        plane::set_angle(graph, *self.rays, *clock * 0.35 * motion.amount());
        let offered = *clock - BUTTON_AT;
        let prizes = nodes::children(graph, *self.paws).into_iter().chain([
            *self.extra,
            *self.finds,
            *self.next_gift,
        ]);
        for (place, prize) in prizes.enumerate() {
            plane::set_zoom(
                graph,
                prize,
                overshoot((*clock - MEDAL_AT - 0.16 * place as f32) / 0.4),
            );
        }
        plane::set_zoom(
            graph,
            *self.button,
            overshoot(offered / 0.4) * (1.0 + 0.08 * motion.throb(offered)),
        );
        if *clock >= BUTTON_AT && std::mem::take(&mut self.live.has_unseen_gift) {
            context.message_sender.send_global(Pick::GiftSeen);
        }
        if *clock >= REMINDER_TIME && !self.live.is_won {
            self.live.has_gift = false;
            self.show(graph, false);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut context.scene.graph;
        if let Some(report) = message.downcast_ref() {
            self.hear(graph, report);
        } else if let Some(UiEvent::Operated(ControlKind::Go)) = message.downcast_ref() {
            self.show(graph, self.live.has_gift);
        } else if let (Some(Touch::Pressed(_)), false) = (message.downcast_ref(), self.live.is_won)
        {
            self.live.has_gift &= self.live.clock.is_none();
            self.show(graph, false);
        } else if let Some(&Gesture { action: PointerAction::Release, at, .. }) =
            message.downcast_ref()
            && self.offers_another_go()
        {
            let is_on_gift =
                [*self.gift, *self.wear].into_iter().any(|it| nodes::covers(graph, it, at));
            let services = Services::of(&mut context.plugins).filter(|_| is_on_gift);
            let outfit = services.and_then(|services| self.outfit(&services.progress.save));
            context.message_sender.send_global(outfit.map_or(Pick::GoAgain, |it| it.1));
        }
        Ok(())
    }
}
