
// This goes at the end of simcord's app.js, and uses its `state`, `ui` and `dispatch`.

const placePicker = document.createElement("select");
placePicker.id = "place-picker";
placePicker.setAttribute("aria-label", "Channel or thread");
placePicker.addEventListener("change", () => goTo(placePicker.value));
ui.channelName.after(placePicker);
let placesShown = "";

function goTo(placeId) {
  dispatch("viewer", { viewer_id: state.viewerId, place_id: placeId });
}

function showPlaces(snapshot) {
  const places = snapshot.places || [];
  if (JSON.stringify(places) !== placesShown) {  // or an open list would close
    placesShown = JSON.stringify(places);
    placePicker.replaceChildren(...places.map((place) => new Option(place.name, place.id)));
  }
  placePicker.value = snapshot.channelId;
}

// A link to a game, or a thread's name, leads there in the demo and not to the real Discord.
document.addEventListener("click", (event) => {
  const places = state.snapshot?.places || [];
  const link = event.target.closest("a[href^='https://discord.com/channels/']");
  const mention = event.target.closest(".mention");
  let place;
  if (link) {
    event.preventDefault();
    place = places.find((each) => link.href.split("/").includes(each.id));
  } else if (mention) {
    // The page has only the name, which two threads may share. The newest is the likeliest.
    place = places.findLast((each) => mention.textContent === `#${each.name}`);
  }
  if (place) goTo(place.id);
}, true);

function countDown() {
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (!time.drawAgain) continue;
    const fresh = document.createElement("span");
    time.drawAgain(fresh);
    time.setAttribute("aria-live", "off");  // a screen reader would read out every second
    if (time.textContent !== fresh.textContent) time.textContent = fresh.textContent;
  }
}

setInterval(countDown, 500);
