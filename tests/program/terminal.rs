//! The terminal is left as it was found, however the program ends.

use std::io::Read;

use portable_pty::native_pty_system;
use rustix::process::Signal;

use crate::pty::{self, Pty, eventually};
use crate::sandbox::{BINARY, Sandbox};

#[test]
fn quitting_restores_the_terminal() {
    for keys in ["q", "\x03", "2\x03", "?\x03", "\x1b[200~abc\x03", "\x1b[1;\x03"] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::play(&sandbox, "");
        assert!(pty.keys(keys).end().0.success());
        pty.assert_restored();
        assert!(!sandbox.path("data").exists(), "only looking leaves no trace");
    }
}

#[test]
fn a_terminal_that_was_left_non_blocking_plays_as_any_other() {
    for (arguments, first) in
        [(&["hilo", "--player", "Ann"][..], "F1"), (&["--plain", "hilo", "--player", "Ann"], ">")]
    {
        let sandbox = Sandbox::new();
        let mut pty = Pty::without_blocking(&sandbox, arguments);
        pty.expect(first);
        for guess in ["777", "888"] {
            pty.keys(&format!("{guess}\r")).expect(guess);
        }
    }
}

#[test]
fn signals_restore_the_terminal() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::play(&sandbox, "hilo --player Ann");
        assert!(pty.signal(signal).end().0.signal().is_some());
        pty.assert_restored();
    }
}

#[cfg(debug_assertions)]
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    let sandbox = Sandbox::new();
    let mut command = pty::command(&sandbox, BINARY, &[]);
    command.env("GUESSCADE_TEST_PANIC", "1");
    command.env_remove("RUST_BACKTRACE");
    let mut pty = Pty::start(command);
    let (status, screen) = pty.end();
    assert!(status.exit_code() == 1 && screen.contains("a test asked for this panic"), "{screen}");
    pty.assert_restored();
}

#[test]
fn an_error_leaves_the_terminal_alone() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(pty::command(&sandbox, BINARY, &["phrase", "--phrases", "/dev/zero"]));
    let (status, screen) = pty.end();
    assert!(status.exit_code() == 1 && screen.contains("too large"), "{screen}");
    pty.assert_restored();
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_redraws() {
    let sandbox = Sandbox::new();
    let mut shell = pty::command(&sandbox, "sh", &["-i"]);
    shell.env("PS1", "prompt: ");
    shell.env_remove("ENV");
    let mut pty = Pty::start(shell);
    pty.expect("prompt:");
    pty.keys(&format!("'{BINARY}' hilo --player Ann\n")).expect("F1");
    pty.keys("4").expect("): 4");
    for typed in ["42", "422"] {
        pty.keys("\x1a").wait_until("the shell", |screen| {
            !screen.alternate_screen() && screen.contents().trim_end().ends_with("prompt:")
        });
        pty.keys("fg\n").expect("F1 help");
        pty.keys("2").expect(&format!("): {typed}"));
    }
}

#[test]
fn ctrl_z_does_not_freeze_where_no_shell_could_continue_it() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::play(&sandbox, "hilo --player Ann");
    pty.keys("\x1a4").expect("): 4");
    assert!(pty.keys("\x03").end().0.success());
}

#[test]
fn a_terminal_with_sixteen_colours_gets_the_basic_codes() {
    let sandbox = Sandbox::new();
    let mut command = pty::command(&sandbox, BINARY, &[]);
    command.env("TERM", "linux");
    command.env_remove("COLORTERM");
    let pair = native_pty_system().openpty(pty::size(80, 24)).unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    let seen = read_first_frame(&mut pair.master.try_clone_reader().unwrap());
    child.kill().unwrap();
    assert!(seen.contains("\x1b[35;49m") && !seen.contains("8;5;"), "{seen:?}");
}

fn read_first_frame(reader: &mut impl Read) -> String {
    let mut seen = Vec::new();
    while !seen.ends_with(b"F1") {
        seen.push(0);
        reader.read_exact(seen.last_chunk_mut::<1>().unwrap()).unwrap();
    }
    String::from_utf8(seen).unwrap()
}

#[test]
fn a_closed_terminal_ends_the_process_even_without_sighup() {
    for has_sighup in [true, false] {
        let sandbox = Sandbox::new();
        sandbox.ok("hilo --player Ann", "/hint\n");
        let mut command = pty::command(&sandbox, BINARY, &["resume"]);
        command.set_controlling_tty(has_sighup);
        let pair = native_pty_system().openpty(pty::size(80, 24)).unwrap();
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        read_first_frame(&mut reader);
        drop((reader, pair));
        eventually("the process to end", || child.try_wait().unwrap().is_some());
        assert!(sandbox.ok("resume", "").contains("Ann, your guess"));
    }
}
