//! Who is in the room, and how far each has got with coming, drinking or going. The rules move a
//! visitor at once, and the talk waits here until that has been seen.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Arriving,
    Settling,
    Sitting,
    /// Their cup is on its way from the counter.
    BeingServed,
    /// The first sip, whose verdict the talk waits for.
    Tasting,
    Sipping,
    Leaving,
}

#[derive(Clone, Copy, Debug)]
pub struct Guest {
    pub seat: usize,
    pub doing: Doing,
    clock: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Stage {
    guests: BTreeMap<String, Guest>,
}

impl Doing {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Arriving | Self::Leaving => 1.7,
            Self::Settling => 0.95,
            // A visitor who has nothing to say then takes another sip.
            Self::Sitting => 11.0,
            Self::BeingServed => 0.55,
            Self::Tasting | Self::Sipping => 1.8,
        }
    }
}

impl Guest {
    /// How far through what they are doing they are, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.clock / self.doing.seconds()).min(1.0)
    }

    fn begin(&mut self, doing: Doing) {
        (self.doing, self.clock) = (doing, 0.0);
    }
}

impl Stage {
    /// With these visitors in their seats already.
    pub fn of(present: &[&str], seats: usize) -> Self {
        let guest = |(&id, seat): (&&str, _)| {
            (id.into(), Guest { seat, doing: Doing::Sitting, clock: 0.0 })
        };
        Self { guests: present.iter().zip(0..seats).map(guest).collect() }
    }

    pub fn guest(&self, id: &str) -> Option<Guest> {
        self.guests.get(id).copied()
    }

    pub fn in_seat(&self, seat: usize) -> Option<(&str, Guest)> {
        self.guests.iter().find(|it| it.1.seat == seat).map(|(id, &guest)| (id.as_str(), guest))
    }

    pub fn arrivals(&self) -> usize {
        self.guests.values().filter(|it| it.doing == Doing::Arriving).count()
    }

    fn is_walking(&self) -> bool {
        self.guests.values().any(|it| matches!(it.doing, Doing::Arriving | Doing::Leaving))
    }

    pub fn is_busy(&self) -> bool {
        let is_tasting = |it: &Guest| it.doing == Doing::Tasting && it.progress() < 0.7;
        self.is_walking()
            || self.guests.values().any(|it| it.doing == Doing::BeingServed || is_tasting(it))
    }

    pub fn serve(&mut self, id: &str) {
        self.guests.get_mut(id).into_iter().for_each(|guest| guest.begin(Doing::BeingServed));
    }

    /// Brings the room into step with who is `present`. Nobody comes in while another is going out,
    /// and one for whom there is no seat is only heard.
    pub fn update(
        &mut self,
        present: &[&str],
        seats: usize,
        may_sip: impl Fn(&str) -> bool,
        dt: f32,
    ) {
        self.guests.retain(|id, guest| {
            guest.clock += dt;
            match (guest.doing, guest.progress() == 1.0) {
                (Doing::Leaving, is_over) => return !is_over,
                (Doing::BeingServed, true) => guest.begin(Doing::Tasting),
                (Doing::BeingServed | Doing::Tasting, false) => {}
                _ if !present.contains(&id.as_str()) => guest.begin(Doing::Leaving),
                (Doing::Arriving, true) => guest.begin(Doing::Settling),
                (Doing::Settling | Doing::Tasting | Doing::Sipping, true) => {
                    guest.begin(Doing::Sitting)
                }
                (Doing::Sitting, true) if may_sip(id) => guest.begin(Doing::Sipping),
                _ => {}
            }
            true
        });
        let newcomer = present.iter().find(|id| !self.guests.contains_key(**id));
        let seat = (0..seats).find(|&seat| self.in_seat(seat).is_none());
        if let (Some(&id), Some(seat), false) = (newcomer, seat, self.is_walking()) {
            self.guests.insert(id.into(), Guest { seat, doing: Doing::Arriving, clock: 0.0 });
        }
    }
}
