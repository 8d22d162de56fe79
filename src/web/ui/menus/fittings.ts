// What a menu may have beyond words and plain items.
import "../../style/legend.css";
import "../../style/calendar.css";
import "../../style/feats.css";
import "../../style/records.css";

export { Still } from "../art/drawings.tsx";
export { Boxes } from "./boxes.tsx";
export { MapCard } from "./map-card.tsx";
export { PanelOf } from "./panels.tsx";
export { Highlights, ResultCard } from "./result-card.tsx";
export { TilingPicker } from "./tiling-picker.tsx";
