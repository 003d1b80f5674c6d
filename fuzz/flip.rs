#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for start in ["", "SAVEFILE:1:x\n"] {
        starsout::internals::check_reader(&(start.to_owned() + &String::from_utf8_lossy(bytes)), 0);
    }
});
