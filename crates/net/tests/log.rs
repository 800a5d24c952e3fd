//! The log between two sides, with the frames carried by hand.

use battleship_net::{Blame, LONGEST_TEXT, Log, LogEvent, PairKey, Side, Transcript};
use proptest::prelude::*;

fn build_key(digit: &str) -> PairKey {
    PairKey::from_exposed(&digit.repeat(64)).unwrap()
}

fn list(texts: &[&str]) -> Vec<String> {
    texts.iter().map(ToString::to_string).collect()
}

fn open(side: Side, undelivered: &[&str], received: &[&str]) -> Log {
    let undelivered = list(undelivered);
    let received = list(received);
    Log::new(
        build_key("1"),
        side,
        Transcript { undelivered, received, ..Transcript::default() },
        rand::random(),
    )
}

fn carry(sender: &mut Log, receiver: &mut Log) -> Vec<LogEvent> {
    sender.take_frames().iter().flat_map(|frame| receiver.receive(frame).unwrap()).collect()
}

#[test]
fn a_message_is_acknowledged_only_once_it_is_saved() {
    let mut host = open(Side::Host, &["a"], &[]);
    let mut guest = open(Side::Guest, &[], &[]);
    assert_eq!(carry(&mut host, &mut guest), [LogEvent::Received("a".into())]);
    assert_eq!(carry(&mut guest, &mut host), []);
    guest.save(Transcript { received: list(&["a"]), ..Transcript::default() });
    assert_eq!(carry(&mut guest, &mut host), [LogEvent::Delivered(1)]);
    host.probe();
    carry(&mut host, &mut guest);
    assert_eq!(carry(&mut guest, &mut host), [LogEvent::Present]);
    assert!(host.take_frames().is_empty(), "nothing is left to send again");
}

#[test]
fn a_probe_brings_lost_messages_again_and_an_old_echo_shows_no_presence() {
    let mut host = open(Side::Host, &["a", "b"], &[]);
    let mut guest = open(Side::Guest, &[], &[]);
    assert_eq!(guest.receive(&host.take_frames()[1]), Some(Vec::new()));
    host.probe();
    assert_eq!(carry(&mut host, &mut guest), [LogEvent::Probed]);
    let echo = guest.take_frames().remove(0);
    assert_eq!(host.receive(&echo), Some(vec![LogEvent::Present]));
    assert_eq!(
        carry(&mut host, &mut guest),
        ["a", "b"].map(|text| LogEvent::Received(text.into()))
    );
    host.probe();
    assert_eq!(host.receive(&echo), Some(Vec::new()));
}

#[test]
fn another_message_under_an_old_number_is_a_conflict() {
    let mut guest = open(Side::Guest, &[], &["miss"]);
    assert_eq!(carry(&mut open(Side::Host, &["miss"], &[]), &mut guest), []);
    assert_eq!(
        carry(&mut open(Side::Host, &["hit"], &[]), &mut guest),
        [LogEvent::Conflict(Blame::Other)]
    );
}

#[test]
fn a_side_that_goes_back_to_an_old_save_is_found_out() {
    let mut forgetful = open(Side::Host, &[], &[]);
    assert_eq!(
        carry(&mut open(Side::Guest, &[], &["a"]), &mut forgetful),
        [LogEvent::Conflict(Blame::Own)]
    );

    let transcript = Transcript { delivered: 1, ..Transcript::default() };
    let mut guest = Log::new(build_key("1"), Side::Guest, transcript, rand::random());
    guest.probe();
    carry(&mut guest, &mut forgetful);
    assert_eq!(carry(&mut forgetful, &mut guest), [LogEvent::Conflict(Blame::Other)]);
}

#[test]
fn a_move_that_is_made_again_after_going_back_is_not_taken_for_the_first() {
    let mut victim = open(Side::Guest, &[], &["aim A1"]);
    let acknowledgement = victim.take_frames().remove(0);

    let mut same_run = open(Side::Host, &[], &[]);
    same_run.save(Transcript { undelivered: list(&["aim B2"]), ..Transcript::default() });
    assert_eq!(same_run.receive(&acknowledgement), Some(vec![LogEvent::Conflict(Blame::Own)]));

    let mut later_run = open(Side::Host, &["aim B2"], &[]);
    assert_eq!(later_run.receive(&acknowledgement), Some(vec![LogEvent::Delivered(1)]));
    assert_eq!(carry(&mut later_run, &mut victim), [LogEvent::Conflict(Blame::Other)]);
}

#[test]
fn a_frame_that_is_reflected_foreign_changed_or_too_long_is_not_read() {
    let frame = open(Side::Host, &["aim B3"], &[]).take_frames().remove(0);
    assert!(!frame.windows(3).any(|bytes| bytes == b"aim"));
    assert_eq!(open(Side::Host, &[], &[]).receive(&frame), None);
    assert_eq!(
        Log::new(build_key("2"), Side::Guest, Transcript::default(), rand::random())
            .receive(&frame),
        None
    );
    let mut guest = open(Side::Guest, &[], &[]);
    for bit in 0..8 * frame.len() {
        let mut changed = frame.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(guest.receive(&changed), None, "bit {bit}");
    }
    let long = open(Side::Host, &[&"a".repeat(LONGEST_TEXT + 1)], &[]).take_frames().remove(0);
    assert_eq!(guest.receive(&long), None);
}

#[test]
fn a_side_that_cannot_save_is_handed_only_so_many_messages() {
    let mut guest = open(Side::Guest, &[], &[]);
    assert_eq!(carry(&mut open(Side::Host, &["a"; 1000], &[]), &mut guest).len(), 64);
}

proptest! {
    #[test]
    fn random_bytes_are_no_frame(nonce: [u8; 24], bytes in prop::collection::vec(any::<u8>(), 0..128)) {
        let shaped_like_one = [&[0][..], &nonce, &[bytes.len() as u8], &bytes].concat();
        for frame in [bytes, shaped_like_one] {
            prop_assert_eq!(open(Side::Guest, &[], &[]).receive(&frame), None);
        }
    }
}
