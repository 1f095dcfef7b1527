format: 1
name: The warring provinces
places:
  hills: [Crane Hill, Shrine Ridge, Pine Mountain]
  woods: [The Cedar Wood, The Bamboo Grove]
  rivers: [The Willow River, The Ane]
army_lists:
  - name: Oda
    troops:
      - {type: yari_ashigaru, least: 0.3, most: 0.4}
      - {type: arquebusiers, least: 0.25, most: 0.4}
      - {type: samurai, least: 0.15, most: 0.25}
      - {type: mounted_samurai, least: 0.1, most: 0.15}
  - name: Takeda
    troops:
      - {type: yari_ashigaru, least: 0.2, most: 0.35}
      - {type: arquebusiers, least: 0.05, most: 0.15}
      - {type: samurai, least: 0.2, most: 0.3}
      - {type: mounted_samurai, least: 0.3, most: 0.45}
