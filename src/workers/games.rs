//! Saves, resumes and opens single games, the daily challenge among them.

use anyhow::{Context, Result, ensure};
use battleship_game::history::{DailyStage, Scorecard, Summary};
use battleship_game::library::{Library, Saver};
use battleship_game::record::Record;
use battleship_game::session::{Purpose, SessionId, SessionState};
use battleship_game::store::StoredFile;
use battleship_game::text::even_out;
use battleship_game::wording::battle::TURN_STARTS_AFRESH;
use jiff::civil::Date;

use super::connection::Connection;
use super::matches::MatchWorker;
use super::replies::Replies;
use crate::app::{DailyWork, GameWork, Inspection, Loaded};

pub struct GameWorker {
    pub saver: Saver,
    /// That of the daily challenge which was last finished or looked at.
    pub scorecard: Option<Scorecard>,
    replies: Replies,
}

impl GameWorker {
    pub fn new(library: Library, replies: Replies) -> Self {
        Self { saver: Saver::new(library), scorecard: None, replies }
    }

    pub fn serve(
        &mut self,
        work: GameWork,
        matches: &mut MatchWorker<impl Connection>,
        notices: &mut Vec<String>,
    ) {
        match work {
            GameWork::Save(id, state) => self.saver.add(id, *state),
            GameWork::Resume(id, file) => {
                let outcome = self.resume(id, file, matches, notices);
                self.report_refusal(outcome);
            }
            GameWork::Open(inspection, file) => {
                let open = |state: SessionState| Loaded::Opened(inspection, state.into());
                self.replies.answer(self.saver.read(&file).map_or_else(Loaded::Refused, open));
            }
            GameWork::Download(file) => notices.push(match self.download(&file) {
                Ok(place) => format!("The record is saved as {place}"),
                Err(error) => format!("The record could not be saved: {error:#}."),
            }),
            GameWork::Import(id, text) => {
                let outcome = self.import(id, &text, matches, notices);
                self.report_refusal(outcome);
            }
            GameWork::Delete(file) => {
                let failure = self.saver.delete(&file).err();
                notices.extend(
                    failure.map(|error| format!("The game could not be deleted: {error}.")),
                );
            }
            GameWork::ForgetPastGames => {
                let failure = self.saver.library.forget_past_games().err();
                notices.extend(
                    failure.map(|error| {
                        format!("The computer's memory could not be erased: {error}.")
                    }),
                );
            }
            GameWork::Export { script, is_mid_turn } => {
                notices.push(self.export(&script, is_mid_turn))
            }
        }
    }

    pub fn serve_daily(
        &mut self,
        work: DailyWork,
        matches: &mut MatchWorker<impl Connection>,
        notices: &mut Vec<String>,
    ) {
        let games = self.saver.list_all(notices);
        let outcome = match work {
            DailyWork::Open(id, date) => self.open_daily(id, date, &games, matches, notices),
            DailyWork::Score(state) => self.score_daily(&state, &games),
        };
        self.report_refusal(outcome);
    }

    fn report_refusal(&self, outcome: Result<()>) {
        if let Err(error) = outcome {
            self.replies.answer(Loaded::Refused(error));
        }
    }

    fn resume(
        &mut self,
        id: SessionId,
        file: Option<StoredFile>,
        matches: &mut MatchWorker<impl Connection>,
        notices: &mut Vec<String>,
    ) -> Result<()> {
        let file = file.or_else(|| Some(self.saver.find_latest(notices)?.file));
        match self.saver.list_all(notices).iter().find(|game| Some(&game.file) == file.as_ref()) {
            Some(game) => self.take_over(id, game, matches, notices)?,
            None => self.replies.answer(Loaded::NothingToResume),
        }
        Ok(())
    }

    fn take_over(
        &mut self,
        id: SessionId,
        game: &Summary,
        matches: &mut MatchWorker<impl Connection>,
        notices: &mut Vec<String>,
    ) -> Result<()> {
        match self.saver.resume(id, game, notices)? {
            Some(SessionState { online: Some(online), .. }) => matches.resume(id, &online)?,
            Some(state) => self.replies.answer(Loaded::Resumed(id, state.into())),
            None => self.replies.answer(Loaded::NothingToResume),
        }
        Ok(())
    }

    fn open_daily(
        &mut self,
        id: SessionId,
        date: Option<Date>,
        games: &[Summary],
        matches: &mut MatchWorker<impl Connection>,
        notices: &mut Vec<String>,
    ) -> Result<()> {
        let today = self.saver.library.clock.today();
        let date = date.unwrap_or(today);
        match DailyStage::find(games, date, today) {
            DailyStage::Unplayed => {
                self.saver.reserve(Purpose::Daily(date))?;
                self.replies.answer(Loaded::UnplayedDaily(date));
            }
            DailyStage::Unfinished(game) => self.take_over(id, game, matches, notices)?,
            DailyStage::Finished(game) => {
                self.replies.answer(Loaded::Resumed(id, self.saver.read(&game.file)?.into()))
            }
            DailyStage::Past => self.replies.answer(Loaded::PastDaily(date)),
        }
        Ok(())
    }

    fn score_daily(&mut self, state: &SessionState, games: &[Summary]) -> Result<()> {
        self.saver.release();
        let today = self.saver.library.clock.today();
        let scorecard =
            Scorecard::new(state, games, today).context("it is no finished challenge")?;
        self.scorecard =
            Some(scorecard.clone()).filter(|scorecard| scorecard.counts).or(self.scorecard.take());
        self.replies.answer(Loaded::Scorecard(scorecard.into()));
        Ok(())
    }

    fn download(&self, file: &StoredFile) -> Result<String> {
        let record = self.saver.read_record(file)?;
        ensure!(
            record.state.strip_match().is_some(),
            "an online game stays here until it has a result"
        );
        Ok(self.saver.library.store.export("battleship", &record.to_string())?)
    }

    /// A finished game may be anyone's, so it is only replayed.
    fn import(
        &mut self,
        id: SessionId,
        text: &str,
        matches: &mut MatchWorker<impl Connection>,
        notices: &mut Vec<String>,
    ) -> Result<()> {
        ensure!(
            text.len() <= Record::LARGEST,
            "it is larger than the limit of {} KiB",
            Record::LARGEST / 1024
        );
        let Record { state, .. } =
            Record::find_in(&even_out(text.to_owned()), &self.saver.library.clock.zone())?;
        let state = state
            .strip_match()
            .context("an online game stays where it was begun until it has a result")?;
        if state.phase().ending().is_some() {
            self.replies.answer(Loaded::Opened(Inspection::Replay, state.into()));
            return Ok(());
        }
        let file = self.saver.adopt(id, state);
        self.resume(id, Some(file), matches, notices)
    }

    fn export(&self, script: &str, is_mid_turn: bool) -> String {
        let comment = is_mid_turn.then(|| format!("# {TURN_STARTS_AFRESH}\n"));
        match self.saver.library.store.export("position", &(comment.unwrap_or_default() + script)) {
            Ok(place) if is_mid_turn => {
                format!("The position is saved as {place} ({TURN_STARTS_AFRESH})")
            }
            Ok(place) => format!("The position is saved as {place}"),
            Err(error) => format!("The position could not be saved: {error}."),
        }
    }
}
