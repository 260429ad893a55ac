<p>Slidestar</p>
