//! The game under review, and what is known of it.

use std::sync::Arc;

use super::transport::Transport;
use crate::formats::replay::ReplayFormat;
use crate::game::{Move, Seen, Stage};
use crate::moment::Moment;
use crate::recording::Recording;
use crate::review::{Highlight, Judgement, Review};
use crate::solver::{Budget, percent};
use crate::store::ReplayName;
use crate::ui::job::Asked;
use crate::ui::screen::Outbox;
use crate::words::{self, say};

pub struct Subject {
    pub transport: Transport,
    pub review: Asked<Review>,
    /// What the history calls it, if it is from there.
    pub entry: Option<ReplayName>,

    /// Why it cannot be saved as EVF, if it cannot.
    pub evf_refusal: Option<String>,
    /// The moment that was last gone to. Two may be about one move.
    chosen: usize,
}

impl Subject {
    pub fn new(recording: Recording, entry: Option<ReplayName>, now: Moment, out: &mut Outbox) -> Self {
        let recording = Arc::new(recording);
        let transport = Transport::new(recording.clone());
        let evf_refusal = ReplayFormat::EVF.write(&recording).err().map(|fault| fault.to_string());
        let review =
            out.start(now, move |cancelled| Review::of(&recording, &mut Budget::for_review().cancelled_by(cancelled)));
        Self { transport, review, entry, evf_refusal, chosen: 0 }
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.transport.reel.recording
    }

    pub fn highlights(&self) -> &[Highlight] {
        self.review.answer().map_or(&[], |review| &review.highlights)
    }

    /// The moment that the replay is paused at, with its place in the list. A fatal one lasts to the end.
    pub fn moment(&self) -> Option<(usize, &Highlight)> {
        let is_lost = matches!(self.transport.game().stage(), Stage::Lost { .. });
        let reel = &self.transport.reel;
        let event = if is_lost { reel.stop(reel.stops_passed().saturating_sub(1)) } else { reel.applied() };
        let here =
            self.highlights().iter().enumerate().filter(|(_, own)| own.event == event && !self.transport.is_playing());
        here.max_by_key(|&(index, _)| index == self.chosen && !is_lost)
    }

    pub fn go_to_moment(&mut self, index: usize) {
        if let Some(&Highlight { event, .. }) = self.highlights().get(index) {
            self.chosen = index;
            self.transport.go_to_event(event);
        }
    }

    /// With no moment left in that direction, it goes to the start or the end.
    pub fn skip_to_moment(&mut self, is_onward: bool) {
        let applied = self.transport.reel.applied();
        let here = self.moment().filter(|(_, own)| own.event == applied).map(|(index, _)| index);
        let next = here.unwrap_or(self.highlights().partition_point(|own| own.event < applied));
        let wanted = if is_onward { Some(next + usize::from(here.is_some())) } else { next.checked_sub(1) };
        match wanted.filter(|&index| index < self.highlights().len()) {
            Some(index) => self.go_to_moment(index),
            None => self.transport.step(if is_onward { isize::MAX } else { isize::MIN }),
        }
    }

    /// What is about to happen, or how it ended.
    pub fn in_words(&self) -> String {
        let reel = &self.transport.reel;
        let review = self.review.answer();
        if let Some((_, moment)) = self.moment() {
            let better = match moment.better {
                Some(_) if moment.judgement() == Some(Judgement::Forced) => say!("review-see-guess"),
                Some(_) => say!("review-see-safe"),
                None => "",
            };
            return words::labelled(
                words::highlight_title(moment),
                &words::joined(&[&words::highlight_detail(moment), better]),
            );
        }
        let judged = review.and_then(|review| review.moves.iter().find(|judged| judged.event == reel.applied()));
        match (judged, reel.next_move()) {
            _ if self.transport.is_playing() => String::new(),
            (Some(judged), _) => {
                let verdict = words::judgement(judged.judgement);
                match judged.chance() {
                    Some(chance) if chance > 0.0 => {
                        words::labelled(verdict, &say!("review-next-risks", risk = percent(chance)))
                    }
                    _ if judged.judgement == Judgement::Unknown => say!("review-next-unjudged").into(),
                    _ => say!("review-next-safe").into(),
                }
            }
            (_, Some(Move::Mark(cell))) if self.transport.game().seen(cell) == Seen::Marked => {
                say!("review-next-unmark").into()
            }
            (_, Some(Move::Mark(_))) => say!("review-next-mark").into(),
            _ if reel.is_at_end() => say!("review-end").into(),
            _ => say!("review-ask").into(),
        }
    }
}
