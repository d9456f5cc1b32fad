//! Turns what the devices report into what it means on the present screen.

use super::nav::{Nav, nav_for};
use super::numbers;
use super::{Action, Bindings, Context, Device, InputEvent, Scheme, Signal, Source};
use super::{pads::Pads, touch::Thumbs, window::Window};
use crate::art::{Art, Sprite};
use macroquad::math::Vec2;
use std::collections::VecDeque;
use wishfall_sim::Input;

/// A key or button that is down.
struct Down {
    source: Source,
    name: String,
    /// The player and action that it holds. One that went down in a menu holds nothing.
    holding: Option<(usize, Action)>,
}

impl Down {
    fn is(&self, source: Source, name: &str) -> bool {
        self.source == source && self.name == name
    }
}

pub struct Inputs {
    window: Window,
    pads: Pads,
    thumbs: Thumbs,
    signals: VecDeque<Signal>,
    down: Vec<Down>,
    /// What each player used last, for the prompts.
    pub devices: [Device; 2],
}

impl Inputs {
    /// Needs the window to be open.
    pub fn listen() -> Self {
        let devices =
            [if crate::platform::has_only_touch() { Device::Touch } else { Device::Keyboard }; 2];
        Self {
            window: Window::listen(),
            pads: Pads::open(),
            thumbs: Thumbs::default(),
            signals: VecDeque::new(),
            down: Vec::new(),
            devices,
        }
    }

    /// What has happened since the last call. An event that a menu may act on ends the batch,
    /// so that after a slow frame what followed it still goes to the right screen and row.
    pub fn poll(&mut self, context: Context, bindings: &Bindings) -> Vec<InputEvent> {
        self.window.poll(&mut self.signals);
        self.pads.poll(&mut self.signals, |source, name| {
            self.down.iter().any(|down| down.is(source, name))
        });
        for down in &mut self.down {
            down.holding.take_if(|(player, _)| !context.plays(*player));
        }
        if !context.plays(0) {
            self.thumbs = Thumbs::default();
        }
        let mut events = Vec::new();
        while let Some(signal) = self.signals.pop_front() {
            self.interpret(signal, context, bindings, &mut events);
            let ends_batch = |event: &InputEvent| match event {
                InputEvent::Nav(_) => true,
                InputEvent::Act(action) => matches!(action, Action::Map | Action::Pause),
                InputEvent::Point { pressed, .. } => *pressed,
                _ => false,
            };
            if events.iter().any(ends_batch) {
                break;
            }
        }
        events
    }

    /// The direction that is held in a menu, each way from -1 to 1.
    pub fn steering(&self) -> Vec2 {
        let held = self.down.iter().filter_map(|down| nav_for(&down.name, Context::Menu));
        held.map(Nav::direction).sum::<Vec2>().clamp(Vec2::NEG_ONE, Vec2::ONE)
    }

    pub fn draw_touch_controls(&self, art: &Art, relic: Option<Sprite>) {
        if self.devices[0] == Device::Touch {
            self.thumbs.draw(art, relic);
        }
    }

    /// What to call an action in a prompt for this player, on the device that they are using.
    pub fn prompt(
        &self,
        bindings: &Bindings,
        couch: bool,
        player: usize,
        action: Action,
    ) -> String {
        let scheme = match self.devices[player] {
            Device::Touch => return format!("{action:?}"),
            Device::Pad => Scheme::Pad,
            Device::Keyboard => {
                keyboard_schemes(couch).get(player).copied().unwrap_or(Scheme::Keyboard)
            }
        };
        Bindings::label(bindings.names(scheme, action).first().unwrap_or(&"unbound")).to_owned()
    }

    /// The number key for a place among a player's relics, if they have one that is free.
    pub fn relic_key(
        &self,
        bindings: &Bindings,
        couch: bool,
        player: usize,
        place: usize,
    ) -> Option<&'static str> {
        let is_free = |name: &&str| {
            keyboard_schemes(couch).iter().all(|&scheme| bindings.action(scheme, name).is_none())
        };
        let key = numbers::key_for(player, place).filter(is_free);
        key.filter(|_| self.devices[player] == Device::Keyboard).map(Bindings::label)
    }

    fn interpret(
        &mut self,
        signal: Signal,
        context: Context,
        bindings: &Bindings,
        events: &mut Vec<InputEvent>,
    ) {
        let before = self.buttons();
        match signal {
            Signal::Button { source, name, down: true } => {
                self.press(source, name, context, bindings, events)
            }
            Signal::Button { source, name, down: false } => {
                self.down.retain(|down| !down.is(source, &name))
            }
            Signal::Gone(Some(source)) => self.down.retain(|down| down.source != source),
            Signal::Gone(None) => (self.down, self.thumbs) = Default::default(),
            Signal::Typed(typed) => events.push(InputEvent::Typed(typed)),
            Signal::Paste => events.push(InputEvent::Paste),
            Signal::Mouse { at, pressed } => events.push(InputEvent::Point { at, pressed }),
            Signal::Finger { id, at, began } => {
                self.devices[0] = Device::Touch;
                let held = self.thumbs.actions();
                let on_a_control = context.plays(0) && self.thumbs.follow(id, at, began);
                events.extend(
                    self.thumbs
                        .actions()
                        .into_iter()
                        .filter(|action| !held.contains(action))
                        .map(InputEvent::Act),
                );
                events.extend(
                    at.filter(|_| began && !on_a_control)
                        .map(|at| InputEvent::Point { at, pressed: true }),
                );
            }
        }
        let changed = self
            .buttons()
            .into_iter()
            .enumerate()
            .filter(|(player, buttons)| *buttons != before[*player]);
        events.extend(changed.map(|(player, buttons)| InputEvent::Hold { player, buttons }));
    }

    fn press(
        &mut self,
        source: Source,
        name: String,
        context: Context,
        bindings: &Bindings,
        events: &mut Vec<InputEvent>,
    ) {
        let device = if source == Source::Keyboard { Device::Keyboard } else { Device::Pad };
        let is_repeat = self.down.iter().any(|down| down.is(source, &name));
        let mut holding = None;
        if let Context::Playing { couch } = context {
            holding = self.bound_to(source, &name, couch, bindings);
            let action =
                holding.map(|(_, action)| action).or((name == "Escape").then_some(Action::Pause));
            events.extend(action.filter(|_| !is_repeat).map(InputEvent::Act));
            let number =
                numbers::choice_by(&name, couch).filter(|_| action.is_none() && !is_repeat);
            events.extend(number.map(|(player, place)| InputEvent::Number { player, place }));
            holding.into_iter().for_each(|(player, _)| self.devices[player] = device);
        } else if let Context::Counter { customer } = context {
            let bound = self.bound_to(source, &name, true, bindings);
            holding = bound.filter(|&(player, _)| player != customer);
            let own = bound.filter(|&(player, _)| player == customer);
            let nav = own.and_then(|(_, action)| Nav::standing_for(action));
            let nav = nav.or((name == "Escape").then_some(Nav::Back));
            events.extend(nav.filter(|_| !is_repeat).map(InputEvent::Nav));
            bound.into_iter().for_each(|(player, _)| self.devices[player] = device);
        } else {
            let repeats = |nav: &Nav| {
                !is_repeat
                    || (device == Device::Keyboard && !matches!(nav, Nav::Confirm | Nav::Back))
            };
            events.extend(nav_for(&name, context).filter(repeats).map(InputEvent::Nav));
            events.extend((name == "Backspace").then_some(InputEvent::Erase));
            self.devices[0] = device;
        }
        if !is_repeat {
            events.push(InputEvent::Pressed(device, name.clone()));
            self.down.push(Down { source, name, holding });
        }
    }

    /// The player and the action that a key or button belongs to.
    fn bound_to(
        &self,
        source: Source,
        name: &str,
        couch: bool,
        bindings: &Bindings,
    ) -> Option<(usize, Action)> {
        match source {
            Source::Pad(pad) => bindings
                .action(Scheme::Pad, name)
                .map(|action| (if couch { self.pads.couch_player(pad) } else { 0 }, action)),
            _ => keyboard_schemes(couch)
                .iter()
                .enumerate()
                .find_map(|(player, &scheme)| Some((player, bindings.action(scheme, name)?))),
        }
    }

    fn buttons(&self) -> [Input; 2] {
        let touched = self.thumbs.actions().into_iter().map(|action| (0, action));
        let mut buttons = [Input::empty(); 2];
        for (player, action) in self.down.iter().filter_map(|down| down.holding).chain(touched) {
            buttons[player] |= action.button();
        }
        buttons
    }
}

fn keyboard_schemes(couch: bool) -> &'static [Scheme] {
    if couch { &[Scheme::CouchPip, Scheme::CouchGable] } else { &[Scheme::Keyboard] }
}
