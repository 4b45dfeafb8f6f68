// The variant that is being searched, as ../../variants.ts gives it.

export let menCaptureBackwards = false;
export let kingsFly = false;
export let mustTakeMost = false;
export let crownsInCapture = false;

export function setRules(backwards: bool, fly: bool, most: bool, crowns: bool): void {
  menCaptureBackwards = backwards;
  kingsFly = fly;
  mustTakeMost = most;
  crownsInCapture = crowns;
}
