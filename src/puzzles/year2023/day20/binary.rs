//! Both answers from the wiring alone, for a circuit that is nothing but binary counters.
//!
//! A counter is a chain of flip-flops that the broadcaster feeds, and a conjunction. The flip-flops
//! that feed the conjunction spell the counter's period, and it feeds the others and the first. When
//! the count reaches the period, it sets the other bits and adds one, which leaves zero. Its low
//! passes through an inverter of its own to the one conjunction before `rx`. That takes as many hops
//! for every counter, so `rx` gets its low when all periods end together. A period over 1,000 means
//! that in part one the counters only count. Every module and wire is checked to be as described.

use advent_runner::Fast;
use num_integer::Integer;

use crate::puzzles::common::exact::Exact;

const PRESSES: u64 = 1_000;
/// Such counters repeat well within the limit on pulses.
const MAX_BITS: u32 = 13;

/// Modules are numbered as they are first named, and a set of them is a word.
pub struct Wiring {
    targets: [u64; 64],
    flip_flops: u64,
    conjunctions: u64,
    /// The broadcaster's targets.
    firsts: u64,
    rx: u64,
}

pub fn shortcut() -> Fast<Wiring> {
    Fast::reading(read).part1(part1).part2(part2)
}

struct Names {
    /// For each pair of letters, one more than its module's number, or 0.
    numbers: [u8; 26 * 26],
    count: u8,
}

impl Names {
    /// The set of just the module that is named next.
    #[inline]
    fn read(&mut self, text: &mut Exact) -> Option<u64> {
        let &[first @ b'a'..=b'z', second @ b'a'..=b'z'] = text.take()? else { return None };
        let number = &mut self.numbers[usize::from(first - b'a') * 26 + usize::from(second - b'a')];
        if *number == 0 {
            self.count += 1;
            *number = self.count;
        }
        1_u64.checked_shl(u32::from(*number - 1))
    }
}

fn read(input: &'static str) -> Option<Wiring> {
    let (mut text, mut names) = (Exact::new(input), Names { numbers: [0; 26 * 26], count: 0 });
    let rx = names.read(&mut Exact::new("rx"))?;
    let mut wiring = Wiring { targets: [0; 64], flip_flops: 0, conjunctions: 0, firsts: 0, rx };
    while !text.is_done() {
        let targets = if text.eat(b"broadcaster") {
            &mut wiring.firsts
        } else {
            let kind = match text.take()? {
                b"%" => &mut wiring.flip_flops,
                b"&" => &mut wiring.conjunctions,
                _ => return None,
            };
            let module = names.read(&mut text)?;
            *kind |= module;
            &mut wiring.targets[module.trailing_zeros() as usize]
        };
        if *targets != 0 {
            return None;
        }
        text.expect(b" -> ")?;
        while *targets == 0 || text.eat(b", ") {
            *targets |= names.read(&mut text).filter(|target| *targets & target == 0)?;
        }
        text.expect(b"\n")?;
    }
    (wiring.firsts != 0).then_some(wiring)
}

impl Wiring {
    /// The targets of the module in `set`, if it has just one module and that is in `kind`.
    fn targets_of(&self, set: u64, kind: u64) -> Option<u64> {
        (set.is_power_of_two() && set & kind != 0)
            .then(|| self.targets[set.trailing_zeros() as usize])
    }

    /// Tells `found` each counter's period and number of bits, and fails on any other circuit.
    fn counters(&self, found: &mut dyn FnMut(u64, u32)) -> Option<()> {
        let modules = self.flip_flops | self.conjunctions;
        let mut unused = modules;
        let mut claim = |module: u64| (unused & module != 0).then(|| unused ^= module);
        let (mut firsts, mut hubs) = (self.firsts, 0);
        while firsts != 0 {
            let first = firsts & firsts.wrapping_neg();
            firsts ^= first;
            let reset = self.targets_of(first, self.flip_flops)? & self.conjunctions;
            let (mut bit, mut bits, mut period, mut fed) = (first, 0, 0, first);
            while bit != 0 {
                claim(bit)?;
                let targets = self.targets_of(bit, self.flip_flops)?;
                if targets & reset == 0 {
                    fed |= bit
                } else {
                    period |= 1 << bits
                }
                (bit, bits) = (targets & !reset, bits + 1);
            }
            let inverter = self.targets_of(reset, self.conjunctions)? ^ fed;
            hubs |= self.targets_of(inverter, self.conjunctions)?;
            claim(reset)?;
            claim(inverter)?;
            if bits > MAX_BITS || period <= PRESSES {
                return None;
            }
            found(period, bits);
        }
        let is_hub = self.targets_of(hubs, self.conjunctions)? == self.rx;
        (is_hub && unused == hubs && modules & self.rx == 0).then_some(())
    }
}

fn part1(wiring: &Wiring) -> Option<u64> {
    let (mut lows, mut highs) = (PRESSES, 0);
    wiring.counters(&mut |period, bits| {
        lows += PRESSES;
        let mut into_reset = 0;
        for bit in 0..bits {
            let (flips, feeds_reset) = (PRESSES >> bit, period >> bit & 1);
            let wires = feeds_reset + u64::from(bit + 1 < bits);
            lows += flips / 2 * wires;
            highs += flips.div_ceil(2) * wires;
            into_reset += flips * feeds_reset;
        }
        // Each of those sends a high to the zero bits, the first bit and the inverter. The inverter
        // sends a low on, and that makes a high for `rx`.
        highs += into_reset * u64::from(bits - period.count_ones() + 3);
        lows += into_reset;
    })?;
    Some(lows * highs)
}

/// At most 64 modules have too few bits between them for this to overflow.
fn part2(wiring: &Wiring) -> Option<u64> {
    let mut presses = 1_u64;
    wiring.counters(&mut |period, _| presses *= period / period.gcd(&(presses % period)))?;
    Some(presses)
}
