// For JupyterLite's page. It takes any service worker that controls it for its own, and now and
// then unregisters every one on the origin, which would end offline use. Show it only its own, and
// give it none to unregister: the browser keeps that one up to date.
if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  const folder = new URL("..", location.href).href;
  const isOwn = (registration) => registration?.scope.startsWith(folder);
  const one = workers.getRegistration.bind(workers);
  workers.getRegistration = async (url) => [await one(url)].find(isOwn);
  workers.getRegistrations = async () => [];
}
