"""What the physics is measured with: deliveries to bowl, what a bowler expects, and pymunk."""
