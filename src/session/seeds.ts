// Seeds for random games that are easy to read out, such as plum-otter-42.
import { oneOf, type Random } from '../engine/random';

const FIRST_WORDS = `amber apple bold brave brisk calm cherry clever cloudy cocoa copper coral crisp
  dizzy dusty eager early fancy fluffy foggy frosty fuzzy gentle giant ginger glad golden grand green
  happy hazel honey humble icy jolly keen kind lemon little lively lucky mango maple mellow mighty
  minty misty noble olive orange peach pepper pink plum polite proud purple quick quiet rapid rosy
  royal rusty sandy shiny silent silver sleepy smooth snowy speedy spicy stormy sunny swift tidy tiny
  velvet windy witty`.split(/\s+/);

const SECOND_WORDS = `badger bat beaver beetle bison camel cat cobra crab crane cricket crow dingo
  dolphin donkey dove dragon duck eagle elk falcon ferret finch fox frog gecko goat goose gull hamster
  hawk heron hippo hornet jaguar kitten koala lemur lion lizard lobster magpie mole monkey moth mouse
  newt otter owl oyster panda panther parrot pelican penguin pony puffin puppy rabbit raven robin seal
  shark sheep sloth snail sparrow spider squid stork swan tiger trout turkey turtle viper walrus wolf
  wombat zebra`.split(/\s+/);

export const drawSeed = (random: Random): string =>
  [oneOf(FIRST_WORDS, random), oneOf(SECOND_WORDS, random), 10 + random.below(90)].join('-');

/** Whether a seed has the form that `drawSeed` gives. */
export const mayBeRandomSeed = (seed: string): boolean => /^[a-z]+-[a-z]+-\d\d$/.test(seed);
