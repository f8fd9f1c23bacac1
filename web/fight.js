import { patch } from "./base.js";
import "./map.js";
import "./orders.js";

new EventSource(`${location.pathname}/events`).onmessage = ({ data }) => patch(data);
