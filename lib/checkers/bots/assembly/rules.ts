// The variant that is being searched, as ../../variants.ts gives it.

export let menCaptureBackwards = false;
export let kingsFly = false;
export let mustTakeMost = false;
export let crownsInCapture = false;

export function setRules(backwards: boolean, fly: boolean, most: boolean, crowns: boolean): void {
  menCaptureBackwards = backwards;
  kingsFly = fly;
  mustTakeMost = most;
  crownsInCapture = crowns;
}
