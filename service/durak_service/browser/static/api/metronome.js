// A worker's timers keep time in a hidden tab, where a page's may fire once a minute.

onmessage = ({ data: { id, ms } }) => setTimeout(() => postMessage(id), ms);
