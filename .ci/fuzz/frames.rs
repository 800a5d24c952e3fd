//! Any bytes from a stranger, a relay or the paired side are read without a panic, and a stranger's
//! never pass for the paired side's. The crate's own modules are taken in, to reach behind the cipher.

#![no_main]
#![allow(dead_code, unexpected_cfgs)]

#[path = "../../crates/net/src"]
mod net {
    pub mod code;
    pub mod event;
    pub mod failure;
    pub mod key;
    pub mod log;
    pub mod mailbox;
    pub mod packet;
    pub mod pairing;
    pub mod transcript;
}

use key::{PairKey, SealedPart, Side};
use log::{Log, LogEvent};
use net::{code, event, failure, key, log, mailbox, packet, pairing, transcript};
use packet::{Packet, decode, encode};
use pairing::{HostAnswer, Invitation};
use transcript::Transcript;

const SEPARATOR: u8 = b'~';

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let key = PairKey::from_exposed(&"1".repeat(64)).unwrap();
    let texts = vec!["a".to_owned(); 3];
    let mut saved =
        Transcript { delivered: 2, undelivered: texts.clone(), forgotten: 2, received: texts };
    let mut log = Log::new(key.clone(), Side::Host, saved.clone(), [0; 32]);
    let random = &mut rand::rng();
    let mut invitation = Invitation::new("7-oak-gull-rum".parse().unwrap());
    for bytes in input.split(|&byte| byte == SEPARATOR) {
        mailbox::Reply::read(bytes);
        assert_eq!(log.receive(bytes), None);
        if let Some(Packet::Pairing(attempt, step)) = decode(bytes) {
            assert!(!matches!(
                invitation.judge(attempt, &step, "", random),
                HostAnswer::Paired(..)
            ));
        }
        let frame = encode(&Packet::Frame(key.seal(Side::Guest, SealedPart::Frame, bytes, random)));
        for event in log.receive(&frame).into_iter().flatten() {
            if let LogEvent::Received(text) = event {
                saved.received.push(text);
                log.save(saved.clone());
            }
        }
        log.probe();
        log.take_frames();
    }
});
