#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    starsout::internals::check_code(bytes);
    starsout::internals::check_reader(&format!("SO1{}", String::from_utf8_lossy(bytes)), 0);
});
